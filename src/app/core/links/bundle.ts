import * as v from "valibot";
import { blobPart } from "../../../runtime/heldFile";
import type { UserFile } from "../../../runtime/run";
import { LinkError } from "./linkProblem";

// What a link or a shared file holds: a line of JSON, then the bytes of each file that the line lists.
const MAX_HEADER_BYTES = 2 ** 22;

export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Versioned = v.object({ spillway: v.pipe(wholeNumber, v.minValue(1)) });
const Listing = v.array(v.object({ name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(1024)), size: wholeNumber }));

export interface Bundle<Content> {
  content: Content;
  files: UserFile[];
}

/** The files are referred to, not copied, so they may be of any size. */
export function packBundle({ content, files }: Bundle<unknown>, version: number): Blob {
  const header = { spillway: version, content, files: files.map(({ name, data }) => ({ name, size: data.size })) };
  return new Blob([`${JSON.stringify(header)}\n`, ...files.map(({ data }) => blobPart(data))]);
}

/** `versions` has the content's schema for each version, from 1. Throws a LinkError. */
export async function unpackBundle<Content>(
  bundle: Blob,
  versions: v.GenericSchema<unknown, Content>[],
): Promise<Bundle<Content>> {
  const head = new Uint8Array(await bundle.slice(0, MAX_HEADER_BYTES).arrayBuffer());
  let at = head.indexOf(0x0a) + 1;
  const json = parseJson(new TextDecoder().decode(head.subarray(0, at)));
  if (!v.is(Versioned, json)) throw new LinkError("damaged");
  if (json.spillway > versions.length) throw new LinkError("newer");
  const header = v.safeParse(v.object({ content: versions[json.spillway - 1], files: Listing }), json);
  if (!header.success) throw new LinkError("damaged");

  const files = header.output.files.map(({ name, size }) => ({ name, data: bundle.slice(at, (at += size)) }));
  if (at !== bundle.size) throw new LinkError("damaged");
  return { content: header.output.content as Content, files };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new LinkError("damaged");
  }
}
