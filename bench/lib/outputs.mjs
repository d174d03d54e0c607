// Digests of a run's part files, by which runners are held to agree.
import { createHash } from "node:crypto";
import { crc32 } from "node:zlib";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

export const partByPart = (parts) => parts.map(sha256).join();

/** For ranges that come from a sample, which each runner draws for itself. */
export const endToEnd = (parts) => sha256(Buffer.concat(parts));

/** For where Hadoop promises no order, and for DuckDB, which does not partition. The sum of the lines' checksums. */
export function inAnyOrder(parts) {
  const bytes = Buffer.concat(parts);
  let sum = 0;
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf("\n", start) + 1 || bytes.length;
    sum = (sum + crc32(bytes.subarray(start, end))) % 2 ** 52;
    start = end;
  }
  return `${bytes.length} ${sum}`;
}
