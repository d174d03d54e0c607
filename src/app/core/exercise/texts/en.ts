import { clip } from "../../../../engine/clip";

export default {
  back: "Lessons and exercises",
  statement: "Statement",
  example: "Example",
  output: "Output",
  hint: (number: number, all: number) => `Show hint ${number} of ${all}`,
  hintNumber: (number: number) => `Hint ${number}.`,
  showSolution: "Show a solution",
  solution: "A solution",

  answer: "Answer",
  editor: "Answer code",
  saved: "Saved in this browser",
  unsaved: "This browser's storage is full or switched off, so your work is not saved. Copy it somewhere safe.",
  restart: "Start over",
  open: "Open my files",
  replaced: "Your code has been replaced.",

  tests: "Tests",
  verdict: "Test result",
  run: "Run the tests",
  stop: "Stop",
  about:
    "Your job is run as a cluster might run it: with other splits, reducers and orders of values, and with and without its combiner.",
  fetchingPython: "Fetching Python, once…",
  running: "Running…",
  stale: "These results are from before your change.",
  cutShort: "A test did not end, so the rest were not run.",
  solved: "Solved. Every test passed.",
  passed: "Passed",
  failed: "Failed",
  shrinking: "Looking for the smallest input that fails…",
  step: {
    toKey: (key: string) => `Step to where ${key ? `“${clip(key, 24)}”` : "the empty key"} was written`,
    toFailure: "Step to the failure",
    through: "Step through this run",
  },
  errand: {
    about: "This is the answer on the input that failed, run as the test ran it.",
    back: "Back to the exercise",
    backToLesson: "Back to the challenge",
    backToAnswer: "Back to the answer",
  },
};
