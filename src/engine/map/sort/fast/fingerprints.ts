import { KEYSTART, NMETA, PARTITION, type SlotRange, VALLEN, VALSTART } from "../../slots";
import { linedUpSize } from "./linedUpSpill";

/** Records are hashed this many at a time, so that their trips to memory overlap. */
export const BATCH = 256;

// A key's fingerprint is three ints: its first twelve bytes, padded with zeros. No serialized key is a prefix of
// another, so that tells short keys apart. A longer key has a hash of its other bytes in place of the third int.
export const FINGERPRINT_INTS = 3;
const SHORT_KEY = 4 * FINGERPRINT_INTS;
/** For each length of key and each of the three ints, which of the int's bytes belong to the key. */
const MASKS = Int32Array.from({ length: 4 * (SHORT_KEY + 1) }, (_, i) => {
  const bytes = (i >> 2) - 4 * (i & 3);
  return 256 ** Math.min(4, Math.max(0, bytes)) - 1;
});

// A key's tag is the top twelve bits of an int, whose other bits are left for the number of a group. One bit says that
// the key is long. Eleven are bits of its hash plus its partition, so the same key has another tag in each partition.
export const GROUP_BITS = 20;
export const LONG_KEY = 1 << GROUP_BITS;

const GOLDEN_RATIO = 0x9e3779b1 | 0;

/**
 * What the hash table needs to know of a batch of records. Each array has an item for each record. V8 indexes an array
 * in a quarter of the instructions if it is a constant, and has more than 64 bytes.
 */
export const batch = {
  first: new Int32Array(BATCH),
  second: new Int32Array(BATCH),
  third: new Int32Array(BATCH),
  tags: new Int32Array(BATCH),
  /** Where in the table to look first. */
  places: new Int32Array(BATCH),
  valueSizes: new Int32Array(BATCH),
};
/** The members of the batch whose keys are long. */
const longKeys = new Int32Array(BATCH);

/** Fills `batch` from `count` slots, going down from this one. `mask` is the table's size less one. */
export function takeFingerprints(slots: SlotRange, slot: number, count: number, mask: number): void {
  const long = takeAsShort(slots, slot, count | 0, mask | 0);
  correctLongKeys(slots, slot, long, mask);
}

/** Treats every key as short, and returns how many are not. It has no branch that could be mispredicted. */
function takeAsShort({ kvmeta, kvbuffer: { view } }: SlotRange, slot: number, count: number, mask: number): number {
  let long = 0;
  for (let i = 0; i < count; i++, slot -= NMETA) {
    const at = kvmeta[slot + KEYSTART];
    const excess = (kvmeta[slot + VALSTART] - at - SHORT_KEY) | 0;
    const partition = kvmeta[slot + PARTITION];
    const vallen = kvmeta[slot + VALLEN];
    // By the lesser of the key's length and SHORT_KEY.
    const masks = (SHORT_KEY + (excess & (excess >> 31))) << 2;
    const a = view.getInt32(at, true) & MASKS[masks];
    const b = view.getInt32((at + 4) | 0, true) & MASKS[masks | 1];
    const c = view.getInt32((at + 8) | 0, true) & MASKS[masks | 2];
    const hash = hashOf(a, b, c);
    batch.first[i] = a;
    batch.second[i] = b;
    batch.third[i] = c;
    batch.tags[i] = tagOf(hash, partition);
    batch.places[i] = placeOf(hash, partition) & mask;
    batch.valueSizes[i] = linedUpSize(vallen);
    // The entry is kept only if the excess is above 0.
    longKeys[long] = i;
    long = (long + (-excess >>> 31)) | 0;
  }
  return long;
}

function correctLongKeys(
  { kvmeta, kvbuffer: { view } }: SlotRange,
  firstSlot: number,
  count: number,
  mask: number,
): void {
  const { first, second, third, tags, places } = batch;
  for (let long = 0; long < count; long++) {
    const i = longKeys[long];
    const slot = firstSlot - NMETA * i;
    const last = kvmeta[slot + VALSTART] - 4;
    let rest = mix(mix(third[i]) ^ view.getInt32(last, true));
    for (let at = kvmeta[slot + KEYSTART] + SHORT_KEY; at < last; at += 4) rest = mix(rest ^ view.getInt32(at, true));
    third[i] = rest;
    const hash = hashOf(first[i], second[i], rest);
    const partition = kvmeta[slot + PARTITION];
    tags[i] = tagOf(hash, partition) | LONG_KEY;
    places[i] = placeOf(hash, partition) & mask;
  }
}

function tagOf(hash: number, partition: number): number {
  return ((hash >> 21) + partition) << (GROUP_BITS + 1);
}

function placeOf(hash: number, partition: number): number {
  return (hash + Math.imul(partition, GOLDEN_RATIO)) | 0;
}

function hashOf(a: number, b: number, c: number): number {
  return mix(mix(mix(a) ^ b) ^ c);
}

function mix(word: number): number {
  const product = Math.imul(word, GOLDEN_RATIO);
  return product ^ (product >>> 15);
}
