import type { ByteSource } from "../../engine/storage/disk";
import type { JobLanguage } from "../../languages/jobLanguage";
import { ProgramError } from "../../languages/problems";
import { EXTENSIONS, type Program, type SourceFile } from "../../languages/program";
import { JOB_LANGUAGES, languageOfFile } from "../../languages/registry";
import { decodeStart, signatureOf } from "../input/formats";
import { listZip } from "../input/zip";
import { SOURCE_BYTES } from "../limits";
import { RunError } from "../problems";

interface Candidate {
  name: string;
  size: number;
  bytes(): Promise<Uint8Array>;
}

/** What tools keep beside a project's own sources, and its tests. */
export function isBesideSources(path: string): boolean {
  return /(^|\/)(\.[^/]*|node_modules|__MACOSX|__pycache__|venv|target|src\/test)(\/|$)|\.(d|test|spec)\.m?[jt]s$/.test(
    path,
  );
}

/**
 * Makes a program of what the user opened: source files, a project's folder or a zip of one. Its language is that of
 * most of the sources. `encoding` is that of those which are not UTF-8.
 */
export async function readProgram(given: { name: string; source: ByteSource }[], encoding?: string): Promise<Program> {
  const [only] = given;
  const all: Candidate[] =
    given.length === 1 && /\.zip$/i.test(only.name)
      ? await listZip(only.source).catch(() => damaged(only.name))
      : given.map(({ name, source }) => ({ name, size: source.size, bytes: () => source.read(0, source.size) }));
  const own = all.length === 1 ? all : all.filter(({ name }) => !isBesideSources(name));
  const languages = Object.values(JOB_LANGUAGES);
  const [{ language, sources }] = languages
    .map((language) => ({ language, sources: own.filter(({ name }) => languageOfFile(name) === language) }))
    .sort((a, b) => b.sources.length - a.sources.length);
  if (sources.length === 0) {
    const compiled = all.some(({ name }) => /\.(jar|class)$/i.test(name));
    throw new ProgramError({
      code: "noSources",
      extensions: Object.values(EXTENSIONS).flat(),
      compiled,
    });
  }
  if (sources.reduce((sum, { size }) => sum + size, 0) > SOURCE_BYTES) {
    throw new ProgramError({ code: "sourcesTooLarge", limit: SOURCE_BYTES });
  }
  encoding ??= await declaredEncoding(own);
  const files: SourceFile[] = [];
  for (const { name, bytes } of sources) {
    files.push(await decodeSource(name, await bytes().catch(() => damaged(only.name)), language, encoding));
  }
  return { language: language.id, files };
}

/** What a Maven project says that its sources are in, if that is an encoding at all. */
async function declaredEncoding(files: Candidate[]): Promise<string | undefined> {
  for (const pom of files.filter(({ name, size }) => /(^|\/)pom\.xml$/.test(name) && size < SOURCE_BYTES)) {
    const text = new TextDecoder().decode(await pom.bytes());
    const label = /<(?:project\.build\.sourceEncoding|encoding)>\s*([\w-]+)\s*</.exec(text)?.[1];
    if (label && decodeStart(new Uint8Array(), label) !== null) return label;
  }
}

function damaged(file: string): never {
  throw new RunError({ code: "damagedArchive", file });
}

/** Bytes of an unknown encoding do no harm in a comment, and that is where course work mostly has them. */
async function decodeSource(name: string, bytes: Uint8Array, language: JobLanguage, encoding = "utf-8") {
  try {
    return { name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    // UTF-16 says so at its start.
    const text = new TextDecoder(signatureOf(bytes)?.match(/^utf-16.*/)?.[0] ?? encoding).decode(bytes);
    const lines = (await language.reader()).highlight(text);
    const bad = lines.findIndex((spans) =>
      spans.some(({ text, kind }) => kind !== "comment" && text.includes("\uFFFD")),
    );
    if (bad >= 0) throw new ProgramError({ code: "sourceEncoding", file: name, line: bad + 1 });
    return { name, text };
  }
}
