import type { Bytes } from "../storage/bytes";
import { generate, objectSource } from "./generate";
import { NO_SORT_KEY, type Writable } from "./writable.ts";

export type Row = Record<string, unknown>;

/** The methods of a struct that every record meets, compiled with one term for each field. */
export interface StructCode {
  accepts(types: Writable<unknown>[], row: Row): boolean;
  maxSize(types: Writable<unknown>[], row: Row): number;
  write(types: Writable<unknown>[], row: Row, bytes: Bytes, at: number): number;
  /** Throws if the job has frozen `row`. */
  read(types: Writable<unknown>[], row: Row | undefined, bytes: Bytes, at: number): Row;
  copy(types: Writable<unknown>[], row: Row): Row;
  writeSortKey(types: Writable<unknown>[], bytes: Bytes, at: number, key: Bytes, keyAt: number): number;
}

export function structCode(fields: { name: string; sign: 1 | -1 }[]): StructCode {
  const names = fields.map(({ name }) => name);
  const fieldOf = (i: number) => `row[${JSON.stringify(names[i])}]`;
  const each = (term: (type: string, field: string, i: number) => string) =>
    names.map((_, i) => term(`types[${i}]`, fieldOf(i), i)).join(" ");
  // Only the outer object is reused, so that `{ ...row }` is copy enough.
  const readField = (type: string, field: string) =>
    `${field} = ${type}.read(bytes, at, ${type}.reusesObject ? undefined : ${field}); at += ${type}.sizeAt(bytes, at);`;
  const addSortKey = (type: string, _field: string, i: number) =>
    `if ((end = ${type}.writeSortKey(bytes, at, key, keyAt)) === ${NO_SORT_KEY}) return end;
    ${fields[i].sign < 0 ? "for (; keyAt < end; keyAt++) key.u8[keyAt] ^= 0xff;" : "keyAt = end;"}
    at += ${type}.sizeAt(bytes, at);`;
  return {
    accepts: generate("types, row", `return true ${each((type, field) => `&& ${type}.accepts(${field})`)}`),
    maxSize: generate("types, row", `return 0 ${each((type, field) => `+ ${type}.maxSize(${field})`)}`),
    write: generate(
      "types, row, bytes, at",
      `${each((type, field) => `at = ${type}.write(${field}, bytes, at);`)} return at`,
    ),
    read: generate(
      "types, row, bytes, at",
      `"use strict"; row ??= ${objectSource(names, () => "null")}; ${each(readField)} return row`,
    ),
    copy: generate("types, row", `return ${objectSource(names, (i) => `types[${i}].copy(${fieldOf(i)})`)}`),
    writeSortKey: generate("types, bytes, at, key, keyAt", `let end; ${each(addSortKey)} return keyAt`),
  };
}
