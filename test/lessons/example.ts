import fs from "node:fs";

export const MANUAL = fs.readFileSync("docs/lessons.md", "utf8");

/** A fresh copy of the manual's whole lesson. */
export const example = () => JSON.parse(/```json\n(.*?)```/s.exec(MANUAL)[1]);
