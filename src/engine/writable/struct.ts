import { Bytes } from "../storage/bytes";
import type { DataOutput } from "./dataOutput.ts";
import { type Row, type StructCode, structCode } from "./structCode.ts";
import { shortName, type ValueOf, Writable } from "./writable.ts";

/** A struct's field that sorts from high to low. */
export class Descending<T> {
  constructor(readonly type: Writable<T>) {}
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a field may hold any type, and Writable is invariant
type Fields = Record<string, Writable<any> | Descending<any>>;
type StructOf<F extends Fields> = { [Name in keyof F]: F[Name] extends Descending<infer T> ? T : ValueOf<F[Name]> };

export interface StructOptions<T> {
  /** Replaces the field-by-field order. */
  compareTo?: (a: T, b: T) => number;
  /** Replaces the hash, which otherwise folds the fields' hashes as `31 * h + field`. */
  hash?: (value: T) => number;
  /** The Java class that a SequenceFile names for it. */
  className?: string;
}

interface Field {
  name: string;
  type: Writable<unknown>;
  sign: 1 | -1;
}

/** A composite: its fields' bytes one after another. */
class StructType extends Writable<Row> {
  readonly className: string;
  override readonly fieldNames: string[];
  override readonly hasSortKey: boolean;
  override readonly canCopy: boolean;
  override readonly reusesObject = true;
  override readonly compareTo?: (a: Row, b: Row) => number;
  private readonly types: Writable<unknown>[];
  private readonly code: StructCode;
  private readonly ownHash?: (value: Row) => number;

  constructor(
    private readonly fields: Field[],
    { compareTo, hash, className }: StructOptions<Row>,
  ) {
    super();
    this.className = className ?? `{ ${fields.map(({ name, type }) => `${name}: ${shortName(type)}`).join(", ")} }`;
    this.fieldNames = fields.flatMap(({ name, type }) => (type.fieldNames.length > 0 ? type.fieldNames : name));
    this.canCopy = fields.every(({ type }) => type.canCopy);
    this.hasSortKey = !compareTo && fields.every(({ type }) => type.hasSortKey);
    this.compareTo = compareTo;
    this.ownHash = hash;
    this.types = fields.map(({ type }) => type);
    this.code = structCode(fields);
  }

  accepts(value: unknown): boolean {
    return typeof value === "object" && value !== null && this.code.accepts(this.types, value as Row);
  }

  writeTo(value: Row, out: DataOutput): void {
    for (const { name, type } of this.fields) type.writeTo(value[name], out);
  }

  read(bytes: Bytes, at: number, previous?: Row): Row {
    try {
      return this.code.read(this.types, previous, bytes, at);
    } catch (error) {
      if (previous === undefined) throw error;
      // The job has frozen the object, so it gets a new one.
      return this.read(bytes, at);
    }
  }

  sizeAt(bytes: Bytes, at: number): number {
    let end = at;
    for (const { type } of this.fields) end += type.sizeAt(bytes, end);
    return end - at;
  }

  compare(a: Bytes, aAt: number, b: Bytes, bAt: number): number {
    if (this.compareTo) return this.compareTo(this.read(a, aAt), this.read(b, bAt));
    for (const { type, sign } of this.fields) {
      const order = type.compare(a, aAt, b, bAt);
      if (order !== 0) return sign * order;
      aAt += type.sizeAt(a, aAt);
      bAt += type.sizeAt(b, bAt);
    }
    return 0;
  }

  hashCode(value: Row): number {
    // The job's hash gets a copy, so that it cannot change what is written.
    if (this.ownHash)
      return this.ownHash(this.canCopy ? this.copy(value) : this.read(new Bytes(this.serialize(value)), 0)) | 0;
    let hash = 0;
    for (const { name, type } of this.fields) hash = (Math.imul(hash, 31) + type.hashCode(value[name])) | 0;
    return hash;
  }

  override format(value: Row): string {
    let text = "";
    for (const { name, type } of this.fields) text += `\t${type.format(value[name])}`;
    return text.slice(1);
  }

  override copy(value: Row): Row {
    return this.code.copy(this.types, value);
  }

  override maxSize(value: Row): number {
    return this.code.maxSize(this.types, value);
  }

  override write(value: Row, bytes: Bytes, at: number): number {
    return this.code.write(this.types, value, bytes, at);
  }

  override writeSortKey(bytes: Bytes, at: number, key: Bytes, keyAt: number): number {
    return this.code.writeSortKey(this.types, bytes, at, key, keyAt);
  }
}

/** A composite key or value. Keys sort by their fields, in the order written. */
export function struct<F extends Fields>(fields: F, options: StructOptions<StructOf<F>> = {}): Writable<StructOf<F>> {
  const names = Object.keys(fields);
  const numeric = names.find((name) => /^(0|[1-9]\d*)$/.test(name));
  if (numeric !== undefined && names.length > 1) {
    throw new TypeError(
      `struct: JavaScript moves a field named ${numeric} out of the order written. Begin its name with a letter, as in n${numeric}.`,
    );
  }
  const list = Object.entries(fields).map(([name, field]): Field => {
    const type: unknown = field instanceof Descending ? field.type : field;
    if (!(type instanceof Writable)) throw new TypeError(`struct: the field "${name}" needs a type, such as Text`);
    return { name, type, sign: field instanceof Descending ? -1 : 1 };
  });
  return new StructType(list, options as StructOptions<Row>) as unknown as Writable<StructOf<F>>;
}

export function descending<T>(type: Writable<T>): Descending<T> {
  return new Descending(type);
}
