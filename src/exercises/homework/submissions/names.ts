// What the names of files and folders say about whose they are.

export interface Student {
  name: string;
  /** Empty if it is not known. */
  number: string;
}

/** What a course platform has put in front of a student's file or folder. */
export interface Prefix {
  /** The same for all the files of one submission. */
  submission: string;
  /** The platform's own id for the student, which tells namesakes apart. */
  account: string;
  /** The name, the number or both. */
  who: string;
  number?: string;
  /** The name that the student gave it. Empty for the folder of the whole submission, and for the platform's notes. */
  rest: string;
}

const PLATFORMS = [
  // Moodle: Ada Lovelace_4711_assignsubmission_file_WordCount.java
  /^(?<submission>(?<who>.+)_(?<account>\d+))_assignsubmission_[a-z]+_?(?<rest>.*)$/,
  // Blackboard: Lab 1_alovelace_attempt_2025-03-01-12-00-00_WordCount.java
  /^(?<submission>.*_(?<account>(?<who>[^_]+))_(?:attempt|尝试)_\d{4}(?:-\d\d){5})(?:\.txt|_(?<rest>.*))?$/,
  // Brightspace: 4711-815 - Ada Lovelace - Mar 1, 2025 1200 PM - WordCount.java
  /^(?<submission>(?<account>\d+)-\d+ - (?<who>.+?) - .*?\d{4}.*?)(?: - (?<rest>.*))?$/,
];
/** As in `lovelaceada_LATE_4711_815_WordCount-1.java`. Its gradebook lists the students by these numbers. */
const CANVAS =
  /^(?<submission>(?<who>[^_\d][^_]*)_(?:(?:LATE|late)_)?(?<account>(?<number>\d+)))_(?:\d{3,}_(?<rest>.+)|(?:text|link)\.html)$/;

/** The prefix of each name that has one. */
export function prefixesIn(names: string[]): Map<string, Prefix> {
  const distinct = [...new Set(names)];
  const matching = (platform: RegExp) =>
    distinct.flatMap((name) => {
      const { submission, account, who, number, rest = "" } = platform.exec(name)?.groups ?? {};
      return submission ? [[name, { submission, account, who, number, rest }] as const] : [];
    });
  // `lab_2026_2021001_Ada.java` has Canvas's shape too, but begins as all its neighbours do.
  const canvas = matching(CANVAS);
  const isCanvas = new Set(canvas.map(([, { who }]) => who)).size > 1;
  return new Map([...(isCanvas ? canvas : []), ...PLATFORMS.flatMap(matching)]);
}

const NUMBER = /(?:(?<![A-Za-z])(?:[A-Z]{1,2}|[a-z]))?\d{5,}(?:[A-Z](?![A-Za-z]))?/g;
const SEPARATORS = /[\s_+,，()（）[\]【】]+|(?<!\p{Script=Latin})-|-(?!\p{Script=Latin})/gu;

/** All that could be a student's number. */
export function numbersIn(label: string): string[] {
  return label.normalize("NFKC").match(NUMBER) ?? [];
}

/** A label with a part taken out, as words. */
export function without(label: string, part: string | RegExp): string {
  return label.normalize("NFKC").replace(part, " ").replace(SEPARATORS, " ").replace(/ +/g, " ").trim();
}

/**
 * Reads a name and a number from each list of folders and files, outermost first. A date or a course's code looks like
 * a student's number, but is in many lists, so the rarest number is taken.
 */
export function studentsOf(trails: string[][]): Student[] {
  const uses = new Map<string, number>();
  for (const number of trails.flatMap((trail) => [...new Set(trail.flatMap(numbersIn))])) {
    uses.set(number, (uses.get(number) ?? 0) + 1);
  }
  return trails.map((trail) => {
    const [number = ""] = trail.flatMap(numbersIn).sort((a, b) => uses.get(a)! - uses.get(b)! || b.length - a.length);
    const from = Math.max(
      0,
      trail.findIndex((label) => numbersIn(label).includes(number)),
    );
    const names = trail.slice(from).map((label) => without(label, number));
    return { name: names.filter(Boolean).join(" / "), number };
  });
}
