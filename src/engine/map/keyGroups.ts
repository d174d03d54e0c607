import { equalBytes, intsAtLeast } from "../io/bytes";
import { vintSize } from "../io/vint";
import { KEYSTART, NMETA, PARTITION, type SlotRange, VALLEN, VALSTART } from "./slots";

// A table entry is a key's first four bytes, its last four, a tag, and its group plus one.
const ENTRY = 4;
/** A key this short is told apart by its entry alone, with no visit to the ring. */
const INLINE_BYTES = 8;
/** Beyond this many keys the table would leave the cache and pay for nothing. */
const MAX_ENTRIES = 2 ** 20;

/**
 * Gathers a spill's records that have the same partition and key bytes, so that only one of each is
 * sorted. Groups are numbered newest first. Once the table is full, each new key's records stay apart.
 */
export class KeyGroups {
  count = 0;
  /** By record. */
  groupOf: Int32Array = new Int32Array(0);
  /** By group: the slot of its newest record. */
  slot: Int32Array = new Int32Array(0);
  /** By group: the bytes of its values, each with its length in front. */
  valueBytes: Int32Array = new Int32Array(0);
  private table = new Int32Array(0);

  gather(slots: SlotRange, mergeEqual: boolean): void {
    const { count: records, kvbuffer, kvmeta } = slots;
    const groupOf = (this.groupOf = intsAtLeast(this.groupOf, records));
    const slotOfGroup = (this.slot = intsAtLeast(this.slot, records));
    const valueBytes = (this.valueBytes = intsAtLeast(this.valueBytes, records));
    const entries = Math.min(MAX_ENTRIES, 2 ** (33 - Math.clz32(records)));
    if (this.table.length < ENTRY * entries) this.table = new Int32Array(ENTRY * entries);
    const table = this.table.fill(0, 0, ENTRY * entries);
    const mask = ENTRY * entries - 1;
    const capacity = mergeEqual ? entries >> 1 : 0;
    const { u8, view } = kvbuffer;
    let groups = 0;

    for (let record = 0, slot = slots.newest; record < records; record++, slot += NMETA) {
      if (slot === kvmeta.length) slot = 0;
      const keystart = kvmeta[slot + KEYSTART];
      const length = kvmeta[slot + VALSTART] - keystart;
      const partition = kvmeta[slot + PARTITION];
      let first = 0;
      let last = 0;
      if (length >= 4) {
        first = view.getInt32(keystart, true);
        last = view.getInt32(keystart + length - 4, true);
      } else {
        for (let i = 0; i < length; i++) first = (first << 8) | u8[keystart + i];
      }
      let tag = (partition << 4) | length;
      if (length > INLINE_BYTES) {
        for (let i = 4; i < length - 4; i += 4) tag = mix(tag, view.getInt32(keystart + i, true));
        tag |= 0x80000000;
      }

      let at = (mix(mix(tag, first), last) << 2) & mask;
      let group = table[at + 3] - 1;
      while (group >= 0) {
        if (table[at] === first && table[at + 1] === last && table[at + 2] === tag) {
          if (tag >= 0) break;
          const other = slotOfGroup[group];
          const otherStart = kvmeta[other + KEYSTART];
          const alike = kvmeta[other + VALSTART] - otherStart === length && kvmeta[other + PARTITION] === partition;
          if (alike && equalBytes(kvbuffer, keystart, kvbuffer, otherStart, length)) break;
        }
        at = (at + ENTRY) & mask;
        group = table[at + 3] - 1;
      }
      if (group < 0) {
        group = groups++;
        slotOfGroup[group] = slot;
        valueBytes[group] = 0;
        if (group < capacity) {
          table[at] = first;
          table[at + 1] = last;
          table[at + 2] = tag;
          table[at + 3] = group + 1;
        }
      }
      const vallen = kvmeta[slot + VALLEN];
      valueBytes[group] += vintSize(vallen) + vallen;
      groupOf[record] = group;
    }
    this.count = groups;
  }
}

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}
