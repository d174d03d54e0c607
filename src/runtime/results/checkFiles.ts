import { gunzipSync } from "fflate";
import type { StoredInput, UserFile } from "../run";
import type { Tools } from "../tools";
import { keyText, type RowSource, type RowTools, scanRows, valueText } from "./rows";

/** A copy of an input's first whole records: up to about `bytes`, and at least one. */
export async function copyHead(
  { input, bytes, delimiter }: { input: StoredInput; bytes: number; delimiter: string },
  tools: Tools,
): Promise<StoredInput> {
  const source = tools.open(input.data, input.name);
  // One character for each byte.
  const asBytes = (data: Uint8Array) => new TextDecoder("latin1").decode(data);
  const ends = delimiter ? [asBytes(new TextEncoder().encode(delimiter))] : ["\n", "\r"];
  for (let length = Math.ceil(bytes); length < input.size; length *= 2) {
    const head = await source.read(0, length);
    const text = asBytes(head);
    const last = lastRecordEnd(text, ends);
    if (last <= 0) continue;
    const size = last + ends[0].length;
    const copy = await tools.create("sample");
    copy.write(head.subarray(0, size), 0);
    return { ...input, size, data: await copy.commit() };
  }
  return input;
}

/** A field of a table may have a line break between its quotes, so an end outside quotes is better, if there is one. */
function lastRecordEnd(text: string, ends: string[]): number {
  let [any, unquoted, isQuoted] = [-1, -1, false];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '"') isQuoted = !isQuoted;
    if (!ends.some((end) => text.startsWith(end, at))) continue;
    any = at;
    if (!isQuoted) unquoted = at;
  }
  // In prose, a quote may never close.
  return unquoted > any / 2 ? unquoted : any;
}

/** The lines of a run's output. If that is not text, the pairs that its last job wrote stand for them. */
export async function outputLines({ files, rows }: { files: UserFile[]; rows: RowSource[] }, tools: RowTools) {
  const texts: string[] = [];
  for (const { name, data } of files) {
    const bytes = await tools.open(data, name).read(0, data.size);
    texts.push(new TextDecoder().decode(name.endsWith(".gz") ? gunzipSync(bytes) : bytes));
  }
  if (!texts.some((text) => text.includes("\0"))) {
    return texts.flatMap((text) => (text === "" ? [] : text.replace(/\n$/, "").split("\n")));
  }
  const pairs: string[] = [];
  await scanRows(rows, tools, (row) => pairs.push(`${keyText(row)}\t${valueText(row)}`));
  return pairs;
}
