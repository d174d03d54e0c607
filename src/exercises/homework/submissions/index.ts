import type { Program } from "../../../languages/program";
import { blobSource } from "../../../runtime/blobSource";
import { readProgram } from "../../../runtime/client/readProgram";
import { toFailure } from "../../../runtime/failure";
import type { Problem } from "../../../runtime/problems";
import { FileError, type FileProblem, parseFile } from "../files";
import type { Answer } from "../homework";
import { divide, type Placed, type Share } from "./divide";
import { type Student, studentsOf } from "./names";
import { markedEncoding, textOf } from "./pieces";
import { lastName, unpack } from "./unpack";

/** Why a submission has no program to mark. */
export type Unusable =
  | { code: "unreadable"; problem: Problem }
  | { code: "badFile"; problem: FileProblem }
  /** The homework was sent back in place of an answer. */
  | { code: "notAnAnswer" }
  /** `files` are the first few that were there. */
  | { code: "noProgram"; files: string[] };

/** One answer, or a student's place in the list where there is none. */
export interface Submission extends Student {
  /** The file or folder that it came from. */
  from: string;
  /** The course platform's id for its sender. */
  account?: string;
  /** What a handed-in file says of itself. */
  handedIn?: Pick<Answer, "homework" | "saved">;
  /** That of its sources, if they were not Unicode. */
  encoding?: string;
  program?: Program;
  unusable?: Unusable;
}

type Content = Omit<Submission, keyof Student | "from"> & Partial<Student>;

const FILES_NAMED = 3;
/** Where most sources that are not Unicode come from. A marker cannot ask each student, so the row says which it was. */
const WINDOWS_ENCODINGS = ["gb18030", "windows-1252"];

/** Finds the answers in a folder or a course platform's zip. Everything in it that could be a student's gives one. */
export async function readSubmissions(files: { name: string; data: Blob }[]): Promise<Submission[]> {
  const shares = divide(await unpack(files));
  const students = studentsOf(shares.map(({ trail }) => trail));
  const submissions: Submission[] = [];
  for (const [i, share] of shares.entries()) {
    const from = mainFile(share);
    const { name } = students[i];
    const number = students[i].number || (share.prefix?.number ?? "");
    const student = { name: name || (number ? "" : lastName(from)), number };
    submissions.push({ ...student, from, account: share.prefix?.account, ...(await contentOf(share.files)) });
  }
  const order = new Intl.Collator("zh", { numeric: true }).compare;
  return submissions.sort((a, b) => order(a.number, b.number) || order(a.name, b.name) || order(a.from, b.from));
}

/** The file by which the teacher would find the answer. */
function mainFile({ files }: Share): string {
  const [first] = files;
  const main = files.find(({ isOurs, source, problem }) => isOurs ?? problem ?? source?.starts) ?? first;
  return main.path.replace(/\/$/, "");
}

async function contentOf(files: Placed[]): Promise<Content> {
  const problem = files.find((file) => file.problem)?.problem;
  if (problem) return { unusable: { code: "unreadable", problem } };
  const ours = files.find(({ isOurs }) => isOurs);
  if (ours) return handedIn(ours);
  const sources = files.filter(({ source }) => source);
  if (sources.length > 0) return ofSources(sources, files);
  const names = files.map(({ path }) => lastName(path)).filter((name) => name && !name.startsWith("."));
  return { unusable: { code: "noProgram", files: names.slice(0, FILES_NAMED) } };
}

function handedIn({ bytes }: Placed): Content {
  // Only a homework's inputs make a file too large to have been read.
  if (!bytes) return { unusable: { code: "notAnAnswer" } };
  try {
    const file = parseFile(textOf(bytes));
    if (file.kind !== "answer") return { unusable: { code: "notAnAnswer" } };
    const { name, number, homework, saved, program } = file.content;
    return { name, number, handedIn: { homework, saved }, program };
  } catch (error) {
    if (error instanceof FileError) return { unusable: { code: "badFile", problem: error.problem } };
    throw error;
  }
}

async function ofSources(sources: Placed[], all: Placed[]): Promise<Content> {
  // A script that draws a chart for the report does not make the answer one in Python.
  const language = sources.find(({ source }) => source!.starts)?.source!.language;
  const own = sources.filter(({ source }) => !language || source!.language === language);
  const poms = all.filter(({ path, bytes }) => bytes && lastName(path) === "pom.xml");
  // Of `reducer.py` and `old_reducer.py`, the plainer name wins.
  const named = [...own, ...poms]
    .sort((a, b) => b.owner.length - a.owner.length)
    .map(({ folders, source, bytes }) => [[...folders, source?.name ?? "pom.xml"].join("/"), bytes!] as const);
  const files = Array.from(new Map(named), ([name, bytes]) => ({ name, source: blobSource(new Blob([bytes]), name) }));
  const marked = own.map(({ bytes }) => markedEncoding(bytes!)).find(Boolean);

  let problem: Problem | undefined;
  for (const encoding of [undefined, ...WINDOWS_ENCODINGS]) {
    try {
      return { program: await readProgram(files, encoding ?? marked), encoding };
    } catch (error) {
      problem = toFailure(error).problem;
    }
  }
  return { unusable: { code: "unreadable", problem: problem! } };
}
