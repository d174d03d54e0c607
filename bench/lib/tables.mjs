// Generated inputs for the gallery's jobs, the same on every machine.

const ROWS_IN_A_PIECE = 100_000;

/**
 * An entry for corpora.mjs, of `count` rows. `row` is given `below`, which draws a whole number under its limit, and the
 * number of the row.
 */
function rows(count, row) {
  let state = 1;
  const below = (limit) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * limit);
  const piece = (number) =>
    Array.from({ length: ROWS_IN_A_PIECE }, (_, index) => `${row(below, number * ROWS_IN_A_PIECE + index)}\n`).join("");
  return [count / ROWS_IN_A_PIECE, piece];
}

const oneOf = (below, choices) => choices[below(choices.length)];

/** Low numbers come far more often, as popular pages and products do. */
const skewed = (below, limit) => below(below(limit) + 1);

/** One request in ten is for a picture, a script or a style, and one in a hundred is cut short. */
function request(below) {
  const address = `10.${below(256)}.${below(256)}.${below(256)}`;
  const method = oneOf(below, ["GET", "GET", "GET", "POST"]);
  const path =
    below(10) === 0 ? `/static/${below(300)}.${oneOf(below, ["css", "js", "png"])}` : `/item/${skewed(below, 50_000)}`;
  const status = below(100) === 0 ? "" : oneOf(below, [200, 200, 200, 200, 302, 404]);
  return `${address} ${method} ${path} ${status}`;
}

function session(below) {
  const customer = below(300_000);
  const phone = `${134 + (customer % 6)}${String(customer * 331).padStart(8, "0")}`;
  return `${phone}\t${skewed(below, 100_000)}\t${skewed(below, 5_000_000)}`;
}

function visit(below) {
  return `03-${String(1 + below(31)).padStart(2, "0")} user${skewed(below, 100_000)}`;
}

/** Everyone has two parents, among the people of the generation before. */
function parentage(below, row) {
  const child = 200_000 + Math.floor(row / 2);
  return `person${child}\tperson${child - 100_000 - below(100_000)}`;
}

/** Most of a person's friends are of the same circle, and so are friends of each other. */
function friendList(below, person) {
  const friends = Array.from({ length: 3 + below(12) }, () => `user${person - (person % 50) + below(60)}`);
  return `user${person}:${[...new Set(friends)].join(",")}`;
}

/** Three clouds that overlap a little. */
function point(below) {
  const near = (middle) => ((middle * 1000 + below(2000) + below(2000) + below(2000) - 3000) / 1000).toFixed(3);
  const [x, y] = oneOf(below, [
    [4, 4],
    [12, 5],
    [7, 12],
  ]);
  return `${near(x)}\t${near(y)}`;
}

const sale = (below, row) => `s${row}\tp${skewed(below, 100_000)}\t${1 + below(20)}`;

export const TABLES = {
  "numbers.txt": rows(10e6, (below) => below(2e9) - 1e9),
  "scores.tsv": rows(7e6, (below) => `student${below(200_000)}\t${below(101)}`),
  "scores-large.tsv": rows(30e6, (below) => `student${below(200_000)}\t${below(1_000_000)}`),
  "orders.tsv": rows(5e6, (below) => `order${below(500_000)}\titem${below(1000)}\t${below(10_000)}`),
  "temperatures.tsv": rows(
    14e6,
    (below) => `${1900 + below(125)}\t${((below(400) + below(400) - 300) / 10).toFixed(1)}`,
  ),
  "traffic.tsv": rows(5e6, session),
  "visits.txt": rows(7e6, visit),
  "access.log": rows(7e6, request),
  "marks.txt": rows(10e6, (below) => below(51) + below(51)),
  "products.tsv": rows(1e5, (below, row) => `p${row}\t${oneOf(below, ["tea", "rice", "lamp", "ink"])} no. ${row}`),
  "sales.tsv": rows(4e6, sale),
  "sales-large.tsv": rows(16e6, sale),
  "family.tsv": rows(3e6, parentage),
  "friends.txt": rows(1e5, friendList),
  "links.tsv": rows(15e5, (below) => `page${below(200_000)}\tpage${skewed(below, 200_000)}`),
  "points.tsv": rows(2e6, point),
};
