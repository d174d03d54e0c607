import type { Bytes } from "../../engine/storage/bytes";
import { PlainFile } from "../../engine/storage/disk";
import { Cell } from "../../engine/output/rows";
import type { FileRef } from "../storage";
import { BOM, textField } from "./csvField";
import { cellNumber, cellText, type RowTools } from "./rows";
import { type Selection, selectRows } from "./selectRows";

export interface CsvRequest extends Selection {
  /** The columns' titles. A column with none is left out. */
  titles: { key: string | null; value: string | null };
}

const BUFFER_CHARACTERS = 2 ** 16;

function field(bytes: Bytes, at: number, length: number): string {
  const text = cellText(bytes, at, length);
  return bytes.u8[at] === Cell.number && Number.isFinite(cellNumber(bytes, at, length)) ? text : textField(text);
}

export async function writeCsv({ titles, ...selection }: CsvRequest, tools: RowTools): Promise<FileRef> {
  const output = await tools.create("output.csv");
  const file = new PlainFile(output);
  const encoder = new TextEncoder();
  const line = (key: string, value: string) =>
    titles.value === null ? `${key}\r\n` : titles.key === null ? `${value}\r\n` : `${key},${value}\r\n`;

  let pending = BOM + line(textField(titles.key ?? ""), textField(titles.value ?? ""));
  await selectRows(selection, tools, (row) => {
    pending += line(field(row.key, row.keyAt, row.keyLength), field(row.value, row.valueAt, row.valueLength));
    if (pending.length < BUFFER_CHARACTERS) return;
    file.append(encoder.encode(pending));
    pending = "";
  });
  file.append(encoder.encode(pending));
  return output.commit();
}
