import { type Bytes, copyBytes } from "../../../storage/bytes";
import { writeVint } from "../../../writable/vint";
import type { KeyGroups } from "./keyGroups";
import { NMETA, type SlotRange, VALLEN, VALSTART } from "../../slots";
import { adjacentSlots, slotAtAge } from "./ages";
import { linedUpSize } from "./linedUpSpill";

// Most reads here miss the cache. So a batch goes through one short loop after another, and the misses overlap.
const BATCH = 512;
/** Where each key of a batch comes from, or each value goes. */
const places = new Int32Array(BATCH);
const lengths = new Int32Array(BATCH);
const firstBytes = new Uint8Array(BATCH);

/**
 * Copies the groups' keys to `target` in sorted order, and works out where each group's values will end when they lie
 * in that order too. The ends go to `valueEnds` in sorted order and, for `lineUpValues`, replace the sizes in `groups.valueBytes`.
 * A size that all keys or all values share is not looked up, which saves a trip to memory for each group.
 */
export function lineUpKeys(groups: KeyGroups, sorted: Int32Array, target: Bytes, valueEnds: Int32Array): void {
  const keySize = groups.commonKeySize();
  for (let first = 0, keyAt = 0; first < groups.count; first += BATCH) {
    const end = Math.min(groups.count, first + BATCH);
    const batch = sorted.subarray(first, end);
    if (keySize > 0) findEvenKeys(batch, keySize);
    else findKeys(batch, groups.keyStarts);
    fetchKeys(batch.length, groups.keys.u8);
    keyAt = copyKeys(batch.length, groups.keys, target, keyAt);
    const addUp = groups.oneValue ? addUpOneValue : addUpValues;
    addUp(batch, groups, valueEnds.subarray(first, end), first > 0 ? valueEnds[first - 1] : 0);
  }
}

function findEvenKeys(batch: Int32Array, size: number): void {
  lengths.fill(size);
  for (let i = 0; i < batch.length; i++) places[i] = Math.imul(batch[i], size);
}

function findKeys(batch: Int32Array, keyStarts: Int32Array): void {
  for (let i = 0; i < batch.length; i++) lengths[i] = keyStarts[batch[i] + 1] - (places[i] = keyStarts[batch[i]]);
}

/** Reads each key's first byte only to bring the key into the cache. */
function fetchKeys(count: number, keys: Uint8Array): void {
  for (let i = 0; i < count; i++) firstBytes[i] = keys[places[i]];
}

function copyKeys(count: number, keys: Bytes, target: Bytes, at: number): number {
  for (let i = 0; i < count; at += lengths[i++]) copyBytes(keys, places[i], target, at, lengths[i]);
  return at;
}

function addUpOneValue(batch: Int32Array, { valueBytes, firstSingle }: KeyGroups, ends: Int32Array, end: number): void {
  for (let i = 0; i < batch.length; i++) ends[i] = end += valueBytes[Math.min(batch[i], firstSingle)];
}

function addUpValues(batch: Int32Array, { valueBytes }: KeyGroups, ends: Int32Array, end: number): void {
  for (let i = 0; i < batch.length; i++) ends[i] = valueBytes[batch[i]] = end += valueBytes[batch[i]];
}

/**
 * Copies a spill's values to `target`, each after its length. `ends` has, by group, where its values are to end.
 * They fill that place from the back, which leaves the newest first.
 */
export function lineUpValues(slots: SlotRange, groupOf: Int32Array, ends: Int32Array, target: Bytes): void {
  for (let age = 0; age < slots.count;) {
    const slot = slotAtAge(slots, age);
    const count = adjacentSlots(slots, age, BATCH);
    findPlaces(slots.kvmeta, slot, groupOf.subarray(age, age + count), ends);
    for (let i = 0; i < count; i++) copyValue(slots, slot - NMETA * i, target, places[i]);
    age += count;
  }
}

export function copyValue({ kvmeta, kvbuffer, bufvoid }: SlotRange, slot: number, target: Bytes, place: number): void {
  const valstart = kvmeta[slot + VALSTART];
  const vallen = kvmeta[slot + VALLEN];
  const at = writeVint(target.u8, place, vallen);
  const head = valstart + vallen <= bufvoid ? vallen : bufvoid - valstart;
  copyBytes(kvbuffer, valstart, target, at, head);
  if (head < vallen) copyBytes(kvbuffer, 0, target, at + head, vallen - head);
}

function findPlaces(kvmeta: Int32Array, slot: number, groups: Int32Array, ends: Int32Array): void {
  for (let i = 0; i < groups.length; i++, slot -= NMETA)
    places[i] = ends[groups[i]] -= linedUpSize(kvmeta[slot + VALLEN]);
}
