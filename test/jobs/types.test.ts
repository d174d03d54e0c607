import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import ts from "typescript";
import { afterAll, expect, test } from "vitest";
import { guideExamples, IMPORTS } from "./support";

// A project with the built package installed in it, and the gallery and the guide as its own job files.
const project = fs.mkdtempSync(path.join(os.tmpdir(), "spillway-types-"));
afterAll(() => fs.rmSync(project, { recursive: true }));
for (const part of ["package.json", "dist/types"]) {
  fs.cpSync(part, path.join(project, "node_modules/spillway", part), { recursive: true });
}
const files = {
  "package.json": `{ "type": "module" }`,
  ...Object.fromEntries(
    fs
      .readdirSync("src/jobs")
      .filter((name) => name.endsWith(".job.ts"))
      .map((name) => [name, fs.readFileSync(`src/jobs/${name}`, "utf8")]),
  ),
  ...Object.fromEntries(guideExamples().map(({ source }, i) => [`example${i}.ts`, source])),
  "inference.ts": `${IMPORTS}
    const mapOutput = { key: Text, value: struct({ n: descending(IntWritable) }) };
    defineJob({ mapOutput, map(offset, line, context) {
      context.write(line, { n: offset });
      // @ts-expect-error
      context.write(offset, { n: 1 });
      // @ts-expect-error
      context.write(line, { n: line });
    },
    reduce(key, values, context) {
      values.mark();
      // @ts-expect-error
      for (const { n } of values) context.write(key.length, n.length);
    } });
    defineJob({ mapOutput, inputFormat: KeyValueTextInputFormat,
      partition: totalOrder({ key: (key: string, value: string) => key + value }), map(key, value, context) {
      // @ts-expect-error
      context.write(key, { n: key });
    } });
    defineJob({ mapOutput,
      inputFormat: { async *read(split) { yield [split.fileName, await split.bytes()]; } },
      map(name, bytes, context) {
        context.write(name, { n: bytes.byteLength });
        // @ts-expect-error
        context.write(bytes, { n: 1 });
      },
      output: { key: Text, value: DoubleWritable },
      outputFormat: (key, value, file) => file.write(key.trim() + value.toFixed()),
    });
    defineJob({ mapOutput, inputFormat: KeyValueTextInputFormat, map() {}, partition: totalOrder({ samples: 9 }) });
    // @ts-expect-error
    defineJob({ mapOutput, map(key: string) {} });
    // @ts-expect-error
    defineJob({ mapOutput, map() {}, partition: totalOrder({ key: (offset) => offset }) });
    // @ts-expect-error
    table({ name: Text, mark: IntWritable }).row("")?.mark.length;`,
};
for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(project, name), text);

test.each([
  ["bundler", "esnext"],
  ["nodenext", "nodenext"],
])("the installed package infers keys and values with moduleResolution %s", (moduleResolution, module) => {
  const json = { strict: true, noEmit: true, skipDefaultLibCheck: true, target: "es2023", types: [] };
  const { options } = ts.convertCompilerOptionsFromJson({ ...json, moduleResolution, module }, project);
  const roots = Object.keys(files).flatMap((name) => (name.endsWith(".ts") ? [path.join(project, name)] : []));
  const errors = ts.getPreEmitDiagnostics(ts.createProgram(roots, options));
  expect(ts.formatDiagnostics(errors, ts.createCompilerHost(options))).toBe("");
});
