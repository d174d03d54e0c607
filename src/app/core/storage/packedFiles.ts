import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { readTogether } from "../../../runtime/readTogether";
import type { UserFile } from "../../../runtime/run";

/** Files as text, which is all that a tab's storage takes. */
export type PackedFiles = [name: string, base64: string][];

export async function pack(files: UserFile[]): Promise<PackedFiles> {
  const contents = await readTogether(files.map(({ data }) => data));
  return files.map(({ name }, i) => [name, toBase64(contents[i])]);
}

export function unpack(files: PackedFiles): UserFile[] {
  return files.map(([name, text]) => ({ name, data: new Blob([fromBase64(text)]) }));
}
