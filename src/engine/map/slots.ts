import type { Bytes } from "../io/bytes";

// A metadata slot is four ints in the machine's byte order. The key's length is VALSTART - KEYSTART.
export const VALSTART = 0;
export const KEYSTART = 1;
export const PARTITION = 2;
export const VALLEN = 3;
export const NMETA = 4;
export const METASIZE = 4 * NMETA;

/** Neighbouring slots of the ring. They are numbered by rising address, so record 0 is the newest. */
export interface SlotRange {
  kvbuffer: Bytes;
  kvmeta: Int32Array;
  newest: number;
  count: number;
  /** Where a value may wrap round to 0. */
  bufvoid: number;
}

/** The position in `kvmeta` of a range's record. */
export function slotOf({ kvmeta, newest }: SlotRange, record: number): number {
  const slot = newest + NMETA * record;
  return slot < kvmeta.length ? slot : slot - kvmeta.length;
}

/** Visits a range in batches whose slots lie side by side, each by its first record and that record's slot. */
export function eachBatch(
  slots: SlotRange,
  most: number,
  visit: (record: number, slot: number, count: number) => void,
): void {
  for (let record = 0; record < slots.count;) {
    const slot = slotOf(slots, record);
    const count = Math.min(most, slots.count - record, (slots.kvmeta.length - slot) >> 2);
    visit(record, slot, count);
    record += count;
  }
}
