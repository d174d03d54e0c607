import type { ByteSource } from "../../../engine/storage/disk";
import { languageOfFile } from "../../../languages/registry";
import { blobSource } from "../../../runtime/blobSource";
import { isBesideSources } from "../../../runtime/client/readProgram";
import { toFailure } from "../../../runtime/failure";
import { readHead, signatureOf } from "../../../runtime/input/formats";
import { gunzip } from "../../../runtime/input/gzip";
import { withUniqueNames } from "../../../runtime/input/names";
import { type Content, wholeOf } from "../../../runtime/input/sink";
import { readTar } from "../../../runtime/input/tar";
import { listZip } from "../../../runtime/input/zip";
import { SOURCE_BYTES } from "../../../runtime/limits";
import { type Problem, RunError } from "../../../runtime/problems";

/** A file among the answers, which may have been in an archive. */
export interface Found {
  /** An archive counts as a folder. */
  path: string;
  /** Only for files that may be part of an answer. */
  bytes?: Uint8Array<ArrayBuffer>;
  /** Why it could not be read or unpacked. */
  problem?: Problem;
}

interface Entry {
  name: string;
  size: number;
  locked?: boolean;
  open(): Promise<Blob>;
}

export const ARCHIVE_ENDING = /\.(zip|tar|tgz|(tar\.)?(gz|bz2|xz)|rar|7z)$/i;
/** Platforms that refuse a file's ending make students add one of the first two. */
const MAY_HOLD_ANSWER = /\.(txt|json|spillway)$|(^|\/)pom\.xml$/i;
const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\._[^/]*$)/;

/** A platform's zip of a class's zip of a student's zip of a project's. */
const MOST_DEPTH = 4;
/** What is read from an archive within another may come to this much, and so many times the archive's size. */
const ALLOWANCE = { bytes: 2 ** 25, perByte: 10 };

/** Counts what has been unpacked from an archive, so that one which swells without end costs only its sender. */
class Allowance {
  spent = 0;

  constructor(
    private readonly file: string,
    private readonly limit: number,
  ) {}

  spend(bytes: number): void {
    this.spent += bytes;
    if (this.spent > this.limit) throw new RunError({ code: "unpacksTooLarge", file: this.file, limit: this.limit });
  }
}

export function lastName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Lists all that the teacher dropped, with archives unpacked. A file that cannot be read is listed with the reason. */
export function unpack(files: { name: string; data: Blob }[]): Promise<Found[]> {
  const entries = files.map(({ name, data }) => ({ name, size: data.size, open: async () => data }));
  return readEntries(entries, "", 0, new Allowance("", Infinity));
}

async function readEntries(entries: Entry[], folder: string, depth: number, allowance: Allowance): Promise<Found[]> {
  const found: Found[][] = [];
  for (const entry of withUniqueNames(entries.filter(({ name }) => !SYSTEM_FILE.test(name)))) {
    const path = folder + entry.name;
    if (!isWanted(entry)) found.push([{ path }]);
    else {
      allowance.spend(entry.size);
      const own = new Allowance(lastName(path), depth ? ALLOWANCE.bytes + ALLOWANCE.perByte * entry.size : Infinity);
      const read = await readEntry(entry, path, depth, own).catch((error: unknown) => toFailure(error).problem);
      if (Array.isArray(read)) allowance.spend(own.spent);
      found.push(Array.isArray(read) ? read : [{ path, problem: asDamage(read, path) }]);
    }
  }
  return found.flat();
}

function isWanted({ name, size }: Entry): boolean {
  if (isBesideSources(name)) return false;
  if (ARCHIVE_ENDING.test(name) || languageOfFile(name)) return true;
  return MAY_HOLD_ANSWER.test(name) && size <= SOURCE_BYTES;
}

/** The libraries that unpack throw plain errors. */
function asDamage(problem: Problem, path: string): Problem {
  return problem.code === "jobThrew" ? { code: "damagedArchive", file: lastName(path) } : problem;
}

async function readEntry(entry: Entry, path: string, depth: number, allowance: Allowance): Promise<Found[]> {
  const file = lastName(path);
  if (entry.locked) throw new RunError({ code: "lockedArchive", file });
  if (!ARCHIVE_ENDING.test(file)) {
    if (entry.size > SOURCE_BYTES) return [{ path, problem: { code: "sourcesTooLarge", limit: SOURCE_BYTES } }];
    const bytes = await blobSource(await entry.open(), file).read(0, entry.size);
    return [{ path, bytes: bytes as Uint8Array<ArrayBuffer> }];
  }
  if (depth >= MOST_DEPTH) throw new RunError({ code: "wrongFormat", file, format: "archive" });
  const entries = await listArchive(blobSource(await entry.open(), file), file, allowance);
  const found = await readEntries(entries, `${path}/`, depth + 1, allowance);
  return found.length > 0 ? found : [{ path }];
}

async function listArchive(source: ByteSource, file: string, allowance: Allowance): Promise<Entry[]> {
  const blobOf = async (content: Content) => new Blob([await wholeOf(content)]);
  switch (signatureOf(await readHead(source))) {
    case "zip":
      return (await listZip(source, { folders: true })).map((entry) => ({ ...entry, open: () => blobOf(entry.read) }));
    case "gzip": {
      const tar = await blobOf((sink) =>
        gunzip(source, (bytes) => {
          allowance.spend(bytes.length);
          sink(bytes);
        }),
      );
      return listTar(blobSource(tar, file));
    }
    case "tar":
      return listTar(source);
    case "archive":
      throw new RunError({ code: "wrongFormat", file, format: "archive" });
    default:
      throw new RunError({ code: "damagedArchive", file });
  }
}

async function listTar(source: ByteSource): Promise<Entry[]> {
  const files = await readTar(source, wholeOf);
  return files.map(([name, bytes]) => ({ name, size: bytes.length, open: async () => new Blob([bytes]) }));
}
