export function percentile(numbers, share) {
  return numbers.toSorted((a, b) => a - b)[Math.min(numbers.length - 1, Math.floor(share * numbers.length))];
}

export const median = (numbers) => percentile(numbers, 0.5);

export const tableRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);
