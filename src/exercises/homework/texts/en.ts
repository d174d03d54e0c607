import { formatBytes, plural } from "../../../wording/numbers";

export default {
  file: {
    damaged: "This file is damaged or cut short. Ask for it to be sent again.",
    newer: "This file was made by a newer Spillway. Update Spillway, then try again.",
  },
  notAnAnswer: "This is the homework itself, not an answer to it.",
  noProgram: (files: string) =>
    files ? `There is no Java, Python or TypeScript source here, only ${files}.` : "Nothing was handed in.",
  otherHomework: (title: string) => `Handed in for another homework, “${title}”, and marked against this one.`,
  again: (count: number) => `This student has ${plural(count, "answer")} here.`,
  latest: "This one was saved last.",
  encoding: (encoding: string) => `The sources are not UTF-8, and were read as ${encoding}.`,
  stops: {
    endlessLoop: "It got no further in its input, as in an endless loop.",
    endlessOutput: "It wrote without end.",
    heapFull: "It used up its memory.",
  },
  notMarked: "Not marked yet.",
  at: (file: string, line: number) => ` (${file}, line ${line})`,
  loss: (tests: string[], marks: number, reason: string) => `${tests.join(", ")} (−${marks}): ${reason}`,
  allTests: "All tests",
  columns: { number: "Number", name: "Name", marks: "Marks", outOf: "Out of", reasons: "Reasons", from: "File" },
  faults: {
    noTitle: () => "Give the homework a title.",
    noStatement: () => "Write a statement.",
    noOpenTest: () => "Keep at least one test open. It is the students’ worked example.",
    noMarks: () => "The tests are worth no marks.",
    noOutput: () => "Your solution writes nothing for any test, so an empty program would get full marks.",
    solutionInStatement: () => "The statement or a hint holds your solution, and students would see it.",
    tooLarge: ({ limit }: { limit: number }) => `The inputs may total ${formatBytes(limit)}.`,
    noInput: ({ test }: { test: string }) => `${test} has no input.`,
    badMarks: ({ test }: { test: string }) => `The marks for ${test} must be a number, 0 or more.`,
    hiddenIsOpen: ({ test }: { test: string }) => `${test} is hidden, but an open test has the same input.`,
    sameFileNames: ({ test }: { test: string }) => `Two files of ${test} have the same name.`,
  },
  notCompiled: (reason: string) => `Your solution cannot be run. ${reason}`,
  solutionFails: (test: string, reason: string) => `Your solution fails on ${test}. ${reason}`,
  starterSolves: (language: string) =>
    `The ${language} starter gives the solution away. Take out what students are to write.`,
};
