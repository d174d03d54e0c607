import { clip } from "../clip";
import { haveEqualBytes, type RawKey, rawKeyOf } from "../ifile/records";
import { Text } from "../writable/text";
import type { Writable } from "../writable/writable";
import { textAt } from "./pairs";

/** Tells whether a serialized key is shown as `key`. Text that is shown whole is compared as bytes, with no decoding. */
export function rawKeyTest(type: Writable<unknown>, key: string): (raw: RawKey) => boolean {
  const isWhole = type === Text && clip(key) === key && !key.endsWith("…") && key.isWellFormed();
  if (!isWhole) return (raw) => textAt(type, raw.key, raw.keyAt) === key;
  const wanted = rawKeyOf(Text.serialize(key));
  return (raw) => haveEqualBytes(raw, wanted);
}
