import type { SourceFile } from "../../../languages/program";
import type { Sketch } from "./sketch";

function scripts({ fields, map, reduce }: Sketch): SourceFile[] {
  const start = "#!/usr/bin/env python3\nimport sys\n\n";
  const mapper = `# To write a pair, print its key, a tab and its value.
for line in sys.stdin:
    ${fields ? `fields = line.rstrip("\\n").split("\\t")  # ${fields}` : 'line = line.rstrip("\\n")'}
    # TODO: ${map}
`;
  const reducer = `# The lines come sorted by key. Nothing marks where a key ends.
for line in sys.stdin:
    key, value = line.rstrip("\\n").split("\\t", 1)
    # TODO: ${reduce}
`;
  return [
    { name: "mapper.py", text: start + mapper },
    { name: "reducer.py", text: start + reducer },
  ];
}

function method(head: string, ...body: string[]): string {
  return `    def ${head}:\n${body.map((line) => `        ${line}\n`).join("")}`;
}

function mrjobFile({ name, fields, map, reduce, next }: Sketch): string {
  const gap = (todo: string) => [`# TODO: ${todo}`, "pass"];
  const cut = fields ? [`fields = line.split("\\t")  # ${fields}`] : [];
  const methods = [
    method("mapper(self, _, line)", ...cut, ...gap(map)),
    method("reducer(self, key, values)", ...gap(reduce)),
  ];
  if (next) {
    methods.push(
      method("next_mapper(self, key, value)", ...gap(next.map)),
      method("next_reducer(self, key, values)", ...gap(next.reduce)),
      method(
        "steps(self)",
        "first = MRStep(mapper=self.mapper, reducer=self.reducer)",
        "then = MRStep(mapper=self.next_mapper, reducer=self.next_reducer)",
        next.runs > 1 ? `return [first] + [then] * ${next.runs}` : "return [first, then]",
      ),
    );
  }
  return `from mrjob.job import MRJob
${next ? "from mrjob.step import MRStep\n" : ""}

# To write a pair: yield key, value. A list gives several fields.
class ${name}(MRJob):
${methods.join("\n")}

if __name__ == "__main__":
    ${name}.run()
`;
}

export function pythonStarter(sketch: Sketch): SourceFile[] {
  return sketch.streaming ? scripts(sketch) : [{ name: "job.py", text: mrjobFile(sketch) }];
}
