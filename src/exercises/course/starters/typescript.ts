import { type Gaps, type Sketch, WRITABLES } from "./sketch";

function job(head: string, parameters: string, cut: string, { map, reduce }: Gaps): string {
  return `defineJob({
  ${head}
  map(${parameters}, context) {
    ${cut}// TODO: ${map}
  },
  reduce(key, values, context) {
    // TODO: ${reduce}
  },
})`;
}

export function typescriptStarter(sketch: Sketch): string {
  const { fields, value, next } = sketch;
  const types = `mapOutput: { key: Text, value: ${WRITABLES[value]} },`;
  const cut = fields ? `const fields = line.split("\\t"); // ${fields}\n    ` : "";
  const first = job(types, "offset, line", cut, sketch);
  const names = new Set(["defineJob", WRITABLES[value], "Text", ...(next ? ["chain", "KeyValueTextInputFormat"] : [])]);
  if (!fields && !next) names.add("tokens");
  const start = `import { ${[...names].join(", ")} } from "spillway";\n\n// To write a pair: context.write(key, value)\n`;
  if (!next) return `${start}export default ${first};\n`;
  return `${start}const first = ${first};

const next = ${job(`inputFormat: KeyValueTextInputFormat,\n  ${types}`, "key, rest", "", next)};

export default chain(first${", next".repeat(next.runs)});
`;
}
