import type { Bytes } from "./bytes";
import { type ValueOf, Writable } from "./writable.ts";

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
}

interface Field {
  name: string;
  type: Writable<unknown>;
  sign: 1 | -1;
}

type Row = Record<string, unknown>;

/** A composite: its fields' bytes one after another. */
class StructType extends Writable<Row> {
  readonly className: string;
  override readonly hasSortKey: boolean;
  override readonly reusesObject = true;
  override readonly compareTo?: (a: Row, b: Row) => number;
  /** Copying an object that has the fields is quicker than adding them one by one. */
  private readonly blank: Row;
  private readonly ownHash?: (value: Row) => number;

  constructor(
    private readonly fields: Field[],
    { compareTo, hash }: StructOptions<Row>,
  ) {
    super();
    this.className = `{ ${fields.map(({ name, type }) => `${name}: ${type.className.replace(/^org.*\./, "")}`).join(", ")} }`;
    this.hasSortKey = !compareTo && fields.every(({ type }) => type.hasSortKey);
    this.compareTo = compareTo;
    this.ownHash = hash;
    this.blank = Object.fromEntries(fields.map(({ name }) => [name, null]));
  }

  accepts(value: unknown): boolean {
    if (typeof value !== "object" || value === null) return false;
    for (const { name, type } of this.fields) if (!type.accepts((value as Row)[name])) return false;
    return true;
  }

  maxSize(value: Row): number {
    let size = 0;
    for (const { name, type } of this.fields) size += type.maxSize(value[name]);
    return size;
  }

  write(value: Row, bytes: Bytes, at: number): number {
    for (const { name, type } of this.fields) at = type.write(value[name], bytes, at);
    return at;
  }

  read(bytes: Bytes, at: number, reuse?: Row): Row {
    const value = reuse ?? { ...this.blank };
    for (const { name, type } of this.fields) {
      value[name] = type.read(bytes, at);
      at += type.sizeAt(bytes, at);
    }
    return value;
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

  hashAt(bytes: Bytes, at: number): number {
    if (this.ownHash) return this.ownHash(this.read(bytes, at)) | 0;
    let hash = 0;
    for (const { type } of this.fields) {
      hash = (Math.imul(hash, 31) + type.hashAt(bytes, at)) | 0;
      at += type.sizeAt(bytes, at);
    }
    return hash;
  }

  writeSortKey(bytes: Bytes, at: number, key: Bytes, keyAt: number): number {
    for (const { type, sign } of this.fields) {
      const end = type.writeSortKey(bytes, at, key, keyAt);
      if (sign < 0) for (let i = keyAt; i < end; i++) key.u8[i] ^= 0xff;
      keyAt = end;
      at += type.sizeAt(bytes, at);
    }
    return keyAt;
  }

  override listWrites(bytes: Bytes, at: number, sizes: number[]): void {
    for (const { type } of this.fields) {
      type.listWrites(bytes, at, sizes);
      at += type.sizeAt(bytes, at);
    }
  }

  override format(value: Row): string {
    let text = "";
    for (const { name, type } of this.fields) text += `\t${type.format(value[name])}`;
    return text.slice(1);
  }
}

/** A composite key or value. Keys sort by their fields, in the order written. */
export function struct<F extends Fields>(fields: F, options: StructOptions<StructOf<F>> = {}): Writable<StructOf<F>> {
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
