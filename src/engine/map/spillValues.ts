import { type Bytes, copyBytes } from "../io/bytes";
import { writeVint } from "../io/vint";
import { valueSize } from "./keyGroups";
import { adjacentSlots, NMETA, slotAtAge, type SlotRange, VALLEN, VALSTART } from "./slots";

const BATCH = 1024;
/** Where each value of a batch goes. */
const places = new Int32Array(BATCH);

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
    places[i] = ends[groups[i]] -= valueSize(kvmeta[slot + VALLEN]);
}
