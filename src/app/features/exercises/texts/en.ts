import { clip } from "../../../../engine/clip";

export default {
  region: "Exercises",
  heading: "Exercises: write ten jobs of your own",
  intro: "In Java, Python or TypeScript. Tests check each answer, and show you where it goes wrong.",
  progress: (solved: number, all: number) => `${solved} of ${all} solved`,
  solved: "Solved",
  next: "Next exercise",
  unknown: (id: string) => `There is no exercise called “${clip(id)}”.`,
};
