import { formatBytes as bytes, formatCount as count, plural } from "../../../wording/numbers";

export default {
  tooSlow: (seconds: number) => `It did not finish in ${seconds} seconds.`,
  tooMuchOutput: (size: number) => `It wrote ${bytes(size)}, far more than the answer has.`,
  hardCoded: "It wrote the rows of another test. The output must be worked out from the input.",
  wrongRow: (expected: string, got: string) => `Expected “${expected}”, but it wrote “${got}”.`,
  missingRow: (row: string) => `The row “${row}” is missing.`,
  unexpectedRow: (row: string) => `The row “${row}” should not be there.`,
  repeatedRow: (row: string) => `The row “${row}” is written too many times.`,
  jumbled: "The parts are right, but not their order. Hadoop sorts keys, never values.",
  emptyKey: "It wrote a row whose key is empty. Cutting a line can leave empty pieces.",
  order: (row: number) => `The rows are right, but from row ${count(row)} on their order is not.`,
  shuffled: (records: number, limit: number) =>
    `The rows are right, but ${plural(records, "record")} reached the reducers, and the budget is ${count(limit)}.`,
  held: (records: number) =>
    `The rows are right, but a reducer read ${plural(records, "value")} before it wrote any, so it kept them all in memory.`,
  heap: (limit: number) => `A task ran out of its ${bytes(limit)} of heap.`,
  depends: (subject: string) => `The result depends on ${subject}. `,
  expected: "Expected, but not written",
  got: "Written, but not expected",
  expectedOrder: "Expected from there",
  gotOrder: "Written from there",
  more: (rows: number) => `and ${count(rows)} more`,
  moreFiles: (files: number) => `and ${plural(files, "more file")}`,
  smallestInput: "Smallest input found that fails",
  input: "Input",
  passed: (passed: number, all: number) => `${passed} of ${plural(all, "test")} passed`,
  marks: (marks: number, outOf: number) => `${marks} of ${outOf} marks`,
  layouts: {
    given: "",
    plain: "Run with a map for each file and no combiner.",
    usual: "Run with a map for each file.",
    spread: "Run with many small splits and, unless the job sets its own number, 3 reducers.",
    spilled: "Run with several spills in each map and, unless the job sets its own number, 2 reducers.",
  },
};
