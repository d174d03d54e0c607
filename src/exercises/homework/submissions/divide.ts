// Cuts a heap of files into answers. In doubt it cuts: a student with two rows loses nothing, and two in one row would.
import { numbersIn, type Prefix, prefixesIn, without } from "./names";
import { type Piece, pieceOf, stemOf } from "./pieces";
import type { Found } from "./unpack";

/** The files of one answer. */
export interface Share {
  /** The names of the folders and files that lead to it from the list of students. */
  trail: string[];
  prefix?: Prefix;
  files: Placed[];
}

/** `folders` are those that lie between a group and the file. */
export type Placed = Piece & { folders: string[] };

/** A folder, the files behind one platform's prefix, or loose files of one owner. */
interface Group {
  label: string;
  prefix?: Prefix;
  isLoose?: boolean;
  files: Placed[];
}

const MOST_FOLDERS = 40;
const PROJECT_FILE = /\/(pom\.xml|build\.gradle(\.kts)?|package\.json|\.classpath)$/;
const LITTER = /(^|\/)(\.[^/]*|Thumbs\.db|desktop\.ini|~\$[^/]*|)$/i;
const PICTURE = /\.(png|jpe?g|gif|bmp|heic|webp)$/i;
const PLATFORM_LIST = /(^|\/)(index\.html?|[^/]*(grades|成绩|名单)[^/]*\.(csv|xlsx?))$/i;

/** A prefix becomes a folder, so that a platform's flat list and its folders are one case. */
function place(found: Found, prefixes: Map<string, Prefix>): Placed {
  const parts = found.path.split("/");
  // Within a submission, a name that looks like a prefix is the student's own.
  const at = parts.findIndex((part) => prefixes.has(part));
  const prefix = prefixes.get(parts[at]);
  if (prefix) parts.splice(at, 1, prefix.submission, prefix.rest);
  const name = parts.pop()!;
  return { ...pieceOf(found, name), folders: parts.filter(Boolean).slice(0, MOST_FOLDERS) };
}

export function divide(found: Found[]): Share[] {
  const prefixes = prefixesIn(found.flatMap(({ path }) => path.split("/")));
  const divider = new Divider(new Map(Array.from(prefixes.values(), (prefix) => [prefix.submission, prefix])));
  return divider.ofClass({ label: "", files: found.map((file) => place(file, prefixes)) });
}

const isStart = ({ source, isOurs, problem }: Piece) => Boolean(source?.starts || isOurs || problem);
const isWork = (file: Piece) => isStart(file) || file.source !== undefined;
const hasWork = ({ files }: { files: Piece[] }) => files.some(isWork);

function gather<T>(items: T[], keyOf: (item: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return [...groups];
}

class Divider {
  constructor(private readonly prefixes: Map<string, Prefix>) {}

  /** Goes in through the folders that wrap the class, to where its students are listed. */
  ofClass(group: Group): Share[] {
    const files = group.files.filter(
      ({ folders, path }) => folders.length > 0 || !(LITTER.test(path) || PLATFORM_LIST.test(path)),
    );
    const parts = this.partsOf({ ...group, files });
    const [only] = parts;
    if (this.isProject(group)) return [{ trail: [group.label], files }];
    if (parts.length === 1 && !only.isLoose && !only.prefix && only.files.some(({ path }) => !LITTER.test(path))) {
      return this.ofClass(only);
    }
    const shares = this.ofParts(parts, { trail: [], files }, true);
    // The folder of just one student is what names them.
    return shares.length === 1 && !only.label && group.label ? [{ ...shares[0], trail: [group.label] }] : shares;
  }

  private ofParts(parts: Group[], within: Share, isClass: boolean): Share[] {
    const shares = parts.flatMap((part) => {
      const prefix = part.prefix ?? within.prefix;
      const trail = part.prefix ? [part.prefix.who] : [...within.trail, part.label].filter(Boolean);
      return this.ofGroup(part, { trail, prefix, files: part.files });
    });
    // Reports and pictures beside a student's two answers are no third one.
    const isSpare = (share: Share) =>
      !hasWork(share) && (within.prefix !== undefined || (!isClass && share.trail.length === within.trail.length));
    return shares.some(hasWork) ? shares.filter((share) => !isSpare(share)) : shares;
  }

  private ofGroup(group: Group, share: Share): Share[] {
    if (group.isLoose) return byStart(share);
    if (this.isProject(group)) return [share];
    const parts = this.partsOf(group);
    const shares = this.ofParts(parts, share, false);
    const isSeveral =
      shares.filter(({ files }) => files.some(isStart)).length > 1 || (!share.prefix && namesOthers(shares, share));
    return isSeveral ? shares : [share];
  }

  /** All of a project is one student's, however many programs it has. */
  private isProject({ files }: Group): boolean {
    const isMarked = files.some(({ folders, path }) => folders.length === 0 && PROJECT_FILE.test(path));
    const inSrc = files.filter(({ folders }) => folders[0] === "src");
    return (isMarked || inSrc.length > 0) && files.filter(isStart).every((file) => inSrc.includes(file));
  }

  private partsOf({ files }: Group): Group[] {
    const inFolders = files.filter(({ folders }) => folders.length > 0);
    const folders = gather(inFolders, ({ folders }) => folders[0]).map(([name, held]): Group => {
      const prefix = this.prefixes.get(name);
      return { label: stemOf(name), prefix, files: held.map((file) => ({ ...file, folders: file.folders.slice(1) })) };
    });
    const loose = files.filter(({ folders, path }) => folders.length === 0 && !LITTER.test(path));
    const owned = gather(loose, ({ owner }) => owner).map(([label, held]) => ({ label, isLoose: true, files: held }));
    return withReportsJoined([...folders, ...owned]);
  }
}

/** Whether what is in a folder is named for other students than the folder is, as in that of a class. */
function namesOthers(inner: Share[], outer: Share): boolean {
  const own = outer.trail.flatMap(numbersIn);
  // Screenshots have long numbers too.
  const named = inner.filter(({ files }) => !files.every(({ path }) => PICTURE.test(path)));
  const others = named.flatMap(({ trail }) => trail.flatMap(numbersIn)).filter((number) => !own.includes(number));
  return inner.some(({ prefix }) => prefix) || new Set(others).size > (own.length > 0 ? 1 : 0);
}

/** `2021001 Ada report.pdf` goes with `2021001 Ada.zip`. Without a number, only the very same name will do. */
function withReportsJoined(parts: Group[]): Group[] {
  const words = ({ label }: Group) => `${without(label, "")} `;
  const working = parts.filter(hasWork);
  const ownerOf = (report: Group) =>
    working.find((part) =>
      numbersIn(part.label).length > 0 ? words(report).startsWith(words(part)) : words(report) === words(part),
    );
  return parts.filter((part) => !part.isLoose || hasWork(part) || !ownerOf(part));
}

/** Loose files that are several programs: each start takes the sources that it names, and any others stand alone. */
function byStart(share: Share): Share[] {
  const starts = share.files.filter(isStart);
  // Files with no owner's name, among those of the class, are told apart only by what they hold.
  if ((starts.length < 2 && share.trail.length > 0) || !hasWork(share)) return [share];
  const helpers = share.files.filter((file) => file.source && !isStart(file));
  const programs = starts.map((start) => reachedFrom(start, helpers));
  const unused = helpers.filter((helper) => !programs.some((program) => program.includes(helper)));
  return [...programs, ...unused.map((helper) => [helper])].map((files) => {
    const label = files[0].source?.name.replace(/\.\w+$/, "");
    return { ...share, trail: label ? [...share.trail, label] : share.trail, files };
  });
}

function reachedFrom(start: Placed, helpers: Placed[]): Placed[] {
  const reached = [start];
  for (const { source } of reached) {
    const isUsed = ({ source: helper }: Placed) =>
      helper!.language === source?.language &&
      (source.language === "python" || source.text.includes(helper!.name.replace(/\.\w+$/, "")));
    reached.push(...helpers.filter((helper) => !reached.includes(helper) && isUsed(helper)));
  }
  return reached;
}
