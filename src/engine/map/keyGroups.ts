import { Bytes, copyBytes, equalBytes, intsAtLeast } from "../io/bytes";
import { vintSize } from "../io/vint";
import { KEYSTART, PARTITION, slotOf, type SlotRange, VALLEN, VALSTART } from "./slots";

// A table entry is four ints: a key's first twelve bytes, padded with zeros, and a tag. No serialized key
// is a prefix of another, so that tells short keys apart. A longer key has a hash in place of its third int.
const ENTRY = 4;
const INLINE_BYTES = 12;
/** For each length, which bytes of each of the three ints belong to the key. */
const MASKS = Int32Array.from({ length: 3 * (INLINE_BYTES + 1) }, (_, i) => {
  const bytes = Math.floor(i / 3) - 4 * (i % 3);
  return bytes >= 4 ? -1 : bytes <= 0 ? 0 : (1 << (8 * bytes)) - 1;
});

// A tag is the group plus one, then the partition, of which there are under 1,024, then whether the key is long.
const GROUP_BITS = 20;
const GROUP_MASK = (1 << GROUP_BITS) - 1;
const LONG_KEY = 1 << 30;
/** Beyond this many keys the table would leave the cache and pay for nothing. */
const MAX_ENTRIES = 1 << GROUP_BITS;

/** Records are hashed this many at a time, so that their trips to memory overlap. */
const BATCH = 128;
/** If nearly all of this many records have keys of their own, the rest are not worth hashing. */
const TRIAL_RECORDS = 512 * BATCH;
const PROBE = ENTRY + 2;

/**
 * Gathers a spill's records that have the same partition and key bytes, so that only one of each is
 * sorted. Groups are numbered newest first. Where hashing stops paying, equal keys are left in
 * separate groups, which a stable sort then puts side by side.
 */
export class KeyGroups {
  count = 0;
  /** By record. */
  groupOf: Int32Array = new Int32Array(0);
  /** The groups' keys, side by side where the cache can hold them: group g's runs from `keyStarts[g]` to the next. */
  keys = new Bytes(0);
  keyStarts: Int32Array = new Int32Array(0);
  /** By group. */
  partitions: Int32Array = new Int32Array(0);
  /** By group: the bytes of its values, each with its length in front. */
  valueBytes: Int32Array = new Int32Array(0);
  private table = new Int32Array(0);
  private mask = 0;
  private capacity = 0;
  /** For each record of a batch: the entry that it would have, where to look for it, and a spare int. */
  private readonly probes = new Int32Array(BATCH * PROBE);

  gather(slots: SlotRange, mergeEqual: boolean): void {
    const records = slots.count;
    // Pages that are never written cost nothing, whereas growing step by step would leave old copies about.
    this.keys = this.keys.atLeast(slots.kvbuffer.u8.length);
    this.groupOf = intsAtLeast(this.groupOf, records);
    this.keyStarts = intsAtLeast(this.keyStarts, records + 1);
    this.partitions = intsAtLeast(this.partitions, records);
    this.valueBytes = intsAtLeast(this.valueBytes, records);
    if (mergeEqual && records > 8 * TRIAL_RECORDS) {
      this.hashRecords(slots, TRIAL_RECORDS);
      mergeEqual = this.count < 0.99 * TRIAL_RECORDS;
    }
    if (mergeEqual) return this.hashRecords(slots, records);
    this.count = 0;
    for (let record = 0; record < records; record++) this.addRecord(slots, record, this.addGroup(slots, record));
  }

  private hashRecords(slots: SlotRange, records: number): void {
    const entries = Math.min(MAX_ENTRIES, 2 ** (33 - Math.clz32(records - 1)));
    if (this.table.length < ENTRY * entries) this.table = new Int32Array(ENTRY * entries);
    this.table.fill(0, 0, ENTRY * entries);
    this.mask = ENTRY * entries - 1;
    this.capacity = entries >> 1;
    this.count = 0;
    for (let first = 0; first < records; first += BATCH) {
      const end = Math.min(records, first + BATCH);
      this.hashBatch(slots, first, end);
      this.placeBatch(slots, first, end);
    }
  }

  private hashBatch(slots: SlotRange, first: number, end: number): void {
    const { kvmeta, kvbuffer } = slots;
    const { probes, table, mask } = this;
    const lastSafe = kvbuffer.u8.length - INLINE_BYTES;
    for (let record = first, probe = 0; record < end; record++, probe += PROBE) {
      const slot = slotOf(slots, record);
      let at = kvmeta[slot + KEYSTART];
      let { view } = kvbuffer;
      const length = kvmeta[slot + VALSTART] - at;
      if (at > lastSafe) {
        view = padded(kvbuffer, at, length);
        at = 0;
      }
      const masks = 3 * Math.min(length, INLINE_BYTES);
      const a = view.getInt32(at, true) & MASKS[masks];
      const b = view.getInt32(at + 4, true) & MASKS[masks + 1];
      let c = view.getInt32(at + 8, true) & MASKS[masks + 2];
      let tag = kvmeta[slot + PARTITION] << GROUP_BITS;
      if (length > INLINE_BYTES) {
        for (let i = INLINE_BYTES; i < length; i += 4) c = mix(c, view.getInt32(at + Math.min(i, length - 4), true));
        tag |= LONG_KEY;
      }
      const entry = (mix(mix(mix(tag, a), b), c) << 2) & mask;
      probes[probe] = a;
      probes[probe + 1] = b;
      probes[probe + 2] = c;
      probes[probe + 3] = tag;
      probes[probe + 4] = entry;
    }
    // Nothing needs these values. Reading them in a loop this short is what has many on their way at once.
    for (let probe = 0; probe < BATCH * PROBE; probe += PROBE) probes[probe + 5] = table[probes[probe + 4] & mask];
  }

  private placeBatch(slots: SlotRange, first: number, end: number): void {
    const { probes, table, mask } = this;
    for (let record = first, probe = 0; record < end; record++, probe += PROBE) {
      const tag = probes[probe + 3];
      let entry = probes[probe + 4];
      let group: number;
      for (; ; entry = (entry + ENTRY) & mask) {
        const found = table[entry + 3];
        group = (found & GROUP_MASK) - 1;
        if (group < 0) break;
        const differences =
          (table[entry] ^ probes[probe]) |
          (table[entry + 1] ^ probes[probe + 1]) |
          (table[entry + 2] ^ probes[probe + 2]) |
          ((found & ~GROUP_MASK) ^ tag);
        if (differences === 0 && (tag < LONG_KEY || this.hasKeyOf(group, slots, slotOf(slots, record)))) break;
      }
      if (group < 0) {
        group = this.addGroup(slots, record);
        if (group < this.capacity) this.enter(group, entry, probe);
      }
      this.addRecord(slots, record, group);
    }
  }

  private addRecord(slots: SlotRange, record: number, group: number): void {
    const vallen = slots.kvmeta[slotOf(slots, record) + VALLEN];
    this.valueBytes[group] += vintSize(vallen) + vallen;
    this.groupOf[record] = group;
  }

  private enter(group: number, entry: number, probe: number): void {
    const { table, probes } = this;
    for (let i = 0; i < ENTRY; i++) table[entry + i] = probes[probe + i];
    table[entry + 3] |= group + 1;
  }

  private hasKeyOf(group: number, { kvmeta, kvbuffer }: SlotRange, slot: number): boolean {
    const keystart = kvmeta[slot + KEYSTART];
    const length = kvmeta[slot + VALSTART] - keystart;
    const at = this.keyStarts[group];
    return this.keyStarts[group + 1] - at === length && equalBytes(kvbuffer, keystart, this.keys, at, length);
  }

  private addGroup(slots: SlotRange, record: number): number {
    const { kvmeta, kvbuffer } = slots;
    const slot = slotOf(slots, record);
    const group = this.count++;
    const keystart = kvmeta[slot + KEYSTART];
    const length = kvmeta[slot + VALSTART] - keystart;
    const at = this.keyStarts[group];
    copyBytes(kvbuffer, keystart, this.keys, at, length);
    this.keyStarts[group + 1] = at + length;
    this.partitions[group] = kvmeta[slot + PARTITION];
    this.valueBytes[group] = 0;
    return group;
  }
}

/** A key at the very end of the ring, with room after it to read whole ints. */
function padded(source: Bytes, at: number, length: number): DataView {
  const copy = new Bytes(INLINE_BYTES);
  copyBytes(source, at, copy, 0, length);
  return copy.view;
}

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}
