import { firstInvalidOffset } from "../../engine/input/utf8";
import { isSequenceFile } from "../../engine/sequenceFile/magic";
import { PlainFile } from "../../engine/storage/disk";
import { heldFile, heldSource, isHeld, mayBeHeld } from "../heldFile";
import { type InputNotes, joinNotes } from "../inputNotes";
import type { Format } from "../inputProblems";
import { INPUT_LIMITS } from "../limits";
import type { StoredInput, UserFile } from "../run";
import type { FileRef } from "../storage";
import type { Tools } from "../tools";
import { isUtf8 } from "./decode";
import { type Extractor, extractPdf, extractZipped, markupOf } from "./documents";
import { formatOfZip, looksBinary, readHead, signatureOf } from "./formats";
import { gunzip } from "./gzip";
import { hiddenPart } from "./names";
import type { OpenedFile, ReadingRules } from "./reading";
import { orRefuse, Refusal, type Rejected } from "./refusal";
import { selectFiles } from "./selectFiles";
import type { Content } from "./sink";
import { readTar } from "./tar";
import { toUtf8 } from "./toUtf8";
import { listZip } from "./zip";

export interface PreparedFiles {
  inputs: StoredInput[];
  rejected: Rejected[];
  notes: InputNotes;
  /** A library has been loaded that changes the worker's built-in objects. */
  spoiled: boolean;
}

const ZIP_READ_WHOLE = 2 ** 24;

interface PrepareRequest {
  files: UserFile[];
  rules: ReadingRules;
  /** How many bytes of each file may be held in memory. An archive's files share its room. */
  room: number;
}

/** A file in an archive. */
interface Member {
  path: string;
  unpack(name: string, room: number): Promise<FileRef>;
}

/** Turns files into plain UTF-8, or refuses them by name. One that is so already costs a read of its start. */
export async function prepareFiles({ files, rules, room }: PrepareRequest, tools: Tools): Promise<PreparedFiles> {
  const preparer = new Preparer(rules, room, tools);
  // Each read has a fixed cost in a browser, so they are asked for together.
  const opened = await Promise.all(files.map(async (file) => preparer.open(await holdFile(file, room, tools))));
  for (const file of opened) await preparer.addGiven(file);
  const { inputs, rejected, notes, spoiled } = preparer;
  return { inputs, rejected, notes: joinNotes(notes), spoiled };
}

async function holdFile({ name, data }: UserFile, room: number, tools: Tools): Promise<UserFile> {
  if (isHeld(data) || !mayBeHeld(data, room)) return { name, data };
  return { name, data: heldFile(await tools.open(data, name).read(0, data.size)) };
}

/** Those of some prepared files at which a map would stop. */
export async function findNotUtf8({ files }: { files: UserFile[] }, tools: Tools): Promise<Rejected[]> {
  const rejected: Rejected[] = [];
  for (const { name, data } of files) {
    const source = tools.open(data, name);
    if (isSequenceFile(await readHead(source)) || (await isUtf8(source))) continue;
    rejected.push({ name, data, problem: { code: "notUtf8", file: name, offset: await firstInvalidOffset(source) } });
  }
  return rejected;
}

class Preparer {
  readonly inputs: StoredInput[] = [];
  readonly rejected: Rejected[] = [];
  readonly notes: Partial<InputNotes>[] = [];
  spoiled = false;
  private copies = 0;
  /** The user's file that is being added, and how much has come out of it. */
  private given = { name: "", unpackedBytes: 0 };

  constructor(
    private readonly rules: ReadingRules,
    private readonly room: number,
    private readonly tools: Tools,
  ) {}

  async open({ name, data }: UserFile): Promise<OpenedFile> {
    const source = this.tools.open(data, name);
    return { name, data, source, head: await readHead(source) };
  }

  addGiven(file: OpenedFile): Promise<void> {
    this.given = { name: file.name, unpackedBytes: 0 };
    return this.orReject(file.name, () => this.add(file, 0));
  }

  /** A refusal that names an archive around this file goes on to that archive. */
  private async orReject(name: string, adding: () => Promise<void>): Promise<void> {
    try {
      await adding();
    } catch (error) {
      if (!(error instanceof Refusal) || error.problem.file !== name) throw error;
      this.rejected.push({ name, problem: error.problem, data: error.data });
    }
  }

  /** `depth` counts the archives that the file came out of. */
  private async add(file: OpenedFile, depth: number): Promise<void> {
    const { name, head } = file;
    if (depth > INPUT_LIMITS.depth) throw new Refusal({ code: "wrongFormat", file: name, format: "archive" });
    if (isSequenceFile(head)) return this.accept(name, file.data);
    const signature = signatureOf(head);
    switch (signature) {
      case "gzip":
        return this.addGzip(file, depth);
      case "zip":
        return this.addZip(file, depth);
      case "tar":
        return this.addTar(file, depth);
      case "pdf":
        this.spoiled ||= this.rules.documents;
        return this.addDocument(name, signature, extractPdf(file));
      case undefined:
        if (depth === 0 && /\.zip$/i.test(name)) return this.addZip(file, depth);
        // A browser may unpack a download and leave its name as it was.
        if (depth === 0 && /\.t?gz$/i.test(name) && (head.length < 2 || looksBinary(head))) {
          throw new Refusal({ code: "damagedArchive", file: name });
        }
        return this.addText(file);
      case "utf-8":
      case "utf-16le":
      case "utf-16be":
        return this.addText(file);
      default: {
        // Windows keeps its thumbnails in the container of old Office files.
        const format = /(^|\/)(eh)?thumbs[^/]*\.db$/i.test(name) ? "thumbnails" : signature;
        throw new Refusal({ code: "wrongFormat", file: name, format });
      }
    }
  }

  private accept(name: string, data: FileRef): void {
    this.inputs.push({ name, data, size: data.size, splittable: true });
  }

  private async addText(file: OpenedFile): Promise<void> {
    const { name } = file;
    const markup = this.rules.documents ? await markupOf(file) : undefined;
    const decoding = { ...this.rules.decoding, ...markup?.declared };
    const { data, choice } = await toUtf8(file, { ...this.rules, decoding }, this.save);
    if (choice !== undefined) this.notes.push({ decoded: [{ name, choice }] });
    if (markup) await this.addExtracted(name, markup.extractor(await this.open({ name, data }), decoding));
    else this.accept(name, data);
  }

  private addDocument(name: string, format: Format, extractor: Extractor): Promise<void> {
    if (!this.rules.documents) throw new Refusal({ code: "wrongFormat", file: name, format });
    return this.addExtracted(name, extractor);
  }

  private async addExtracted(name: string, extractor: Extractor): Promise<void> {
    const encoder = new TextEncoder();
    let details: Awaited<ReturnType<Extractor>> = {};
    const data = await this.unpack({ code: "damagedDocument", file: name }, async (sink) => {
      details = await extractor((text) => sink(encoder.encode(text)));
    });
    this.notes.push({ extracted: [{ name, data, ...details }] });
    this.accept(name, data);
  }

  /** As in Hadoop, a gzip file stays one split of its packed length. */
  private async addGzip({ name, source }: OpenedFile, depth: number): Promise<void> {
    const { inputs } = this;
    const first = inputs.length;
    const data = await this.unpack(damaged(name), (sink) => gunzip(source, sink));
    await this.add(await this.open({ name, data }), depth + 1);
    if (inputs[first]?.name === name) inputs[first] = { ...inputs[first], size: source.size, splittable: false };
  }

  private async addZip({ name: archive, source }: OpenedFile, depth: number): Promise<void> {
    // Each of its files would otherwise cost two reads.
    const whole = source.size <= ZIP_READ_WHOLE && heldSource(heldFile(await source.read(0, source.size)));
    const entries = await orRefuse(damaged(archive), listZip(whole || source));
    const format = formatOfZip(entries.map(({ name }) => name));
    if (format === "word" || format === "epub") {
      return this.addDocument(archive, format, extractZipped(format, archive, entries));
    }
    if (format) throw new Refusal({ code: "wrongFormat", file: archive, format });
    if (entries.length > 0 && entries.every(({ locked }) => locked)) {
      throw new Refusal({ code: "lockedArchive", file: archive });
    }
    if (entries.reduce((sum, { size }) => sum + size, 0) > INPUT_LIMITS.unpackedBytes) throw this.tooLarge();
    const members = entries.map(({ name: path, locked, read }) => ({
      path,
      unpack: (name: string, room: number) => {
        if (locked) throw new Refusal({ code: "lockedArchive", file: name });
        return this.unpack(damaged(name), read, room);
      },
    }));
    await this.addMembers(archive, members, depth);
  }

  private async addTar({ name: archive, source }: OpenedFile, depth: number): Promise<void> {
    const files = await orRefuse(damaged(archive), readTar(source, this.save));
    // Links can make many files of one.
    if (files.reduce((sum, [, { size }]) => sum + size, 0) > INPUT_LIMITS.unpackedBytes) throw this.tooLarge();
    const members = files.map(([path, data]) => ({ path, unpack: async () => data }));
    await this.addMembers(archive, members, depth);
  }

  /** An archive stands for the folder that it holds. */
  private async addMembers(root: string, members: Member[], depth: number): Promise<void> {
    const all = members
      .sort((a, b) => (a.path < b.path ? -1 : 1))
      .map(({ path, unpack }) => {
        const hidden = hiddenPart(path);
        return { name: `${root}/${path}`, root, hidden: hidden && `${root}/${hidden}`, unpack };
      });
    const { files, notes } = selectFiles(all, this.rules.choices);
    this.notes.push(notes);
    const room = depth === 0 ? this.room / files.length : 0;
    for (const { name, unpack } of files) {
      await this.orReject(name, async () =>
        this.add(await this.open({ name, data: await unpack(name, room) }), depth + 1),
      );
    }
  }

  private unpack(ifUnreadable: Refusal["problem"], content: Content, room?: number): Promise<FileRef> {
    return this.save(
      (sink) =>
        orRefuse(
          ifUnreadable,
          content((bytes) => {
            if ((this.given.unpackedBytes += bytes.length) > INPUT_LIMITS.unpackedBytes) throw this.tooLarge();
            sink(bytes);
          }),
        ),
      room,
    );
  }

  private tooLarge(): Refusal {
    return new Refusal({ code: "unpacksTooLarge", file: this.given.name, limit: INPUT_LIMITS.unpackedBytes });
  }

  private readonly save = async (content: Content, room?: number): Promise<FileRef> => {
    const copy = await this.tools.create(`input-${this.copies++}`);
    const file = new PlainFile(copy);
    try {
      await content((bytes) => file.append(bytes));
    } catch (error) {
      await copy.discard();
      throw error;
    }
    return copy.commit(room);
  };
}

function damaged(file: string): Refusal["problem"] {
  return { code: "damagedArchive", file };
}
