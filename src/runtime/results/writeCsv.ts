import { PlainFile } from "../../engine/storage/disk";
import { Cell } from "../../engine/output/rows";
import type { FileRef } from "../storage";
import { BOM, textField } from "./csvField";
import { keyText, type RowTools, valueText } from "./rows";
import { type Selection, selectRows } from "./selectRows";

export interface CsvRequest extends Selection {
  /** The columns' titles. A column with none is left out. */
  titles: { key: string | null; value: string | null };
}

const BUFFER_CHARACTERS = 2 ** 16;

function field(kind: number, text: string): string {
  return kind === Cell.number && Number.isFinite(Number(text)) ? text : textField(text);
}

export async function writeCsv({ titles, ...selection }: CsvRequest, tools: RowTools): Promise<FileRef> {
  const output = await tools.create("output.csv");
  const file = new PlainFile(output);
  const encoder = new TextEncoder();
  const line = (key: string, value: string) =>
    titles.value === null ? `${key}\r\n` : titles.key === null ? `${value}\r\n` : `${key},${value}\r\n`;

  let pending = BOM + line(textField(titles.key ?? ""), textField(titles.value ?? ""));
  await selectRows(selection, tools, (row) => {
    pending += line(field(row.keyKind, keyText(row)), field(row.valueKind, valueText(row)));
    if (pending.length < BUFFER_CHARACTERS) return;
    file.append(encoder.encode(pending));
    pending = "";
  });
  file.append(encoder.encode(pending));
  return output.commit();
}
