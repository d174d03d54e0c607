// A class's answers to word count, in the three languages, with the mistakes that students make.
import fs from "node:fs";

const source = (name) => fs.readFileSync(new URL(`../../src/jobs/${name}`, import.meta.url), "utf8");

const MRJOB = `from mrjob.job import MRJob

class WordCount(MRJob):
    def mapper(self, _, line):
        for word in line.split():
            yield word, 1

    def reducer(self, word, counts):
        yield word, sum(counts)

if __name__ == "__main__":
    WordCount.run()
`;

export const SOLUTION = source("java/WordCount.java");

const java = { "WordCount.java": SOLUTION };
const typescript = { "wordcount.job.ts": source("wordcount.job.ts") };
const streaming = {
  "mapper.py": source("python/wordcount/mapper.py"),
  "reducer.py": source("python/wordcount/reducer.py"),
};
const mrjob = { "wordcount.py": MRJOB };

/** How many students hand it in, their marks of 10, the program, and what is changed in it. */
const KINDS = [
  [38, 10, java],
  [6, 4, java, "nextToken()", "nextToken().toLowerCase()"],
  [4, 0, java, "total += count.get()", "total++"],
  [4, 0, java, "int total = 0;", "int total = 0"],
  [2, 0, java, "word.set(tokens.nextToken());", 'word.set(line.toString().split(" ")[5]);'],
  [
    2,
    0,
    java,
    "for (IntWritable count : counts) total += count.get();",
    "while (counts.iterator().hasNext()) total++;",
  ],
  [
    1,
    0,
    java,
    "int total = 0;",
    "int total = 0;\njava.util.List<long[]> all = new java.util.ArrayList<>();\nwhile (total == 0) all.add(new long[100000]);",
  ],
  [20, 10, streaming],
  [4, 0, streaming, /\nif current is not None:\n.*/, ""],
  [3, 4, streaming, "line.split()", "line.lower().split()"],
  [2, 0, streaming, "int(count)", "count"],
  [1, 0, streaming, "    total += int(count)", "    while word == current:\n        total += int(count)"],
  [10, 10, mrjob],
  [2, 0, mrjob, "sum(counts)", "len(counts)"],
  [14, 10, typescript],
  [3, 4, typescript, "write(word, 1)", "write(word.toLowerCase(), 1)"],
  [1, 0, typescript, "let total = 0;", "let total = 0;\nwhile (total === 0);"],
  [2, 0, { "work.answer.spillway": '{"spillwayHomework":1,"kind":"ans' }],
  [1, 0, { "report.pdf": "%PDF" }],
];

/** Each student's `files` and `marks`. No two have the same text, and the kinds are spread through the list. */
export function answers() {
  const all = KINDS.flatMap(([count, marks, program, from = "", to = ""]) =>
    Array.from({ length: count }, (_, i) => ({ place: (i + 0.5) / count, marks, program, from, to })),
  );
  return all
    .sort((a, b) => a.place - b.place)
    .map(({ marks, program, from, to }, i) => {
      const signed = (name, text) => `${text.replace(from, to)}\n${name.endsWith(".py") ? "#" : "//"} Student ${i}\n`;
      return { marks, files: Object.entries(program).map(([name, text]) => [name, signed(name, text)]) };
    });
}
