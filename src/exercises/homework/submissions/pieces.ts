import { EXTENSIONS, type LanguageId } from "../../../languages/program";
import { JOB_LANGUAGES, languageOfFile } from "../../../languages/registry";
import { signatureOf } from "../../../runtime/input/formats";
import { isHomeworkFile } from "../files";
import { without } from "./names";
import { ARCHIVE_ENDING, type Found } from "./unpack";

/** A file, with what its name and its text say of its part in an answer. */
export interface Piece extends Found {
  /** A file that Spillway wrote, or that is named as one. */
  isOurs?: boolean;
  source?: Source;
  /** What is left of its name when the job's words are taken out. Files of one owner belong together. */
  owner: string;
}

interface Source {
  language: LanguageId;
  /** Good enough to search, whatever its encoding. */
  text: string;
  /** The name that it should have in a program. */
  name: string;
  /** A program may begin here. */
  starts: boolean;
}

const ROLE = /(?:mapper|reducer|combiner|(?<![a-z])(?:map|reduce|combine))\d?(?![a-z])/i;
const REPORT = /(实验|作业|课程)?报告|说明|截图|(?<![a-z])(report|readme|screenshot)s?(?![a-z])/gi;
/** Canvas and browsers number a file that comes again. */
const COPY = /(-\d| ?\(\d\))$/;
const MRJOB = /^\s*(from|import)\s+mrjob\b/m;

const STARTS: Record<LanguageId, (name: string, text: string) => boolean> = {
  java: (_, text) => /\bvoid\s+main\s*\(/.test(text),
  python: (name, text) => /^map/i.test(name) || MRJOB.test(text),
  typescript: (_, text) => /\bexport\s+default\b/.test(text) && /["']spillway["']/.test(text),
};

export function stemOf(name: string): string {
  return name.replace(ARCHIVE_ENDING, "");
}

/** UTF-16 says so at its start. */
export function markedEncoding(bytes: Uint8Array): string | undefined {
  return signatureOf(bytes)?.match(/^utf-16.*/)?.[0];
}

export function textOf(bytes: Uint8Array): string {
  return new TextDecoder(markedEncoding(bytes)).decode(bytes);
}

/** `name` is the file's own, without a platform's prefix. */
export function pieceOf(found: Found, name: string): Piece {
  const stem = stemOf(name).replace(/(\.(job|answer|spillway|java|py|[jt]s))*\.\w+$/i, "");
  const text = found.bytes && textOf(found.bytes);
  if (/\.spillway$/i.test(name) || (text && isHomeworkFile(text))) return { ...found, isOurs: true, owner: stem };
  const language = text === undefined ? undefined : languageOf(name, text);
  if (text === undefined || !language) return { ...found, owner: without(stem, REPORT) };

  const own = ownStem(language, stem, text);
  const ending = /\.txt$/i.test(name) ? EXTENSIONS[language][0] : name.slice(name.lastIndexOf("."));
  const ownName = (own ?? stem.replace(COPY, "")) + ending.toLowerCase();
  return {
    ...found,
    owner: without(stem, own ?? ""),
    source: { language, text, name: ownName, starts: STARTS[language](ownName, text) },
  };
}

/** Code may come as `.txt`, where a platform takes nothing else. */
function languageOf(name: string, text: string): LanguageId | undefined {
  if (!/\.txt$/i.test(name)) return languageOfFile(name)?.id;
  return languageOfFile(name.replace(/\.txt$/i, ""))?.id ?? claimant(text);
}

/** Notes that quote some code are no source, so the code has to come first. */
function claimant(text: string): LanguageId | undefined {
  if (!/^\s*(import\b|package\b|from\b|#|\/[/*])/.test(text)) return undefined;
  return Object.values(JOB_LANGUAGES).find(({ claim }) => claim(text))?.id;
}

/** What the program calls this file, where its text or its role tells: `WordCount` or `mapper`. */
function ownStem(language: LanguageId, stem: string, text: string): string | undefined {
  if (language === "java") return JOB_LANGUAGES.java.claim(text)?.replace(/\.java$/, "");
  return language === "python" && !MRJOB.test(text) ? ROLE.exec(stem)?.[0] : undefined;
}
