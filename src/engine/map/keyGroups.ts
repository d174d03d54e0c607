import { Bytes, copyBytes, equalBytes, intsAtLeast } from "../io/bytes";
import { vintSize } from "../io/vint";
import { eachBatch, KEYSTART, NMETA, PARTITION, type SlotRange, VALLEN, VALSTART } from "./slots";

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
const BATCH = 256;
/** If nearly all of this many records have keys of their own, the rest are not worth hashing. */
const TRIAL_RECORDS = 2 ** 16;

// A probe is the entry that a record would have, where to look for it, the size of its value, and a spare int.
const PLACE = 4;
const SIZE = 5;
const SPARE = 6;
const PROBE = 8;

// An array that is a constant is several times cheaper to index than one in a field. Only pages in use take memory.
const table = new Int32Array(ENTRY * MAX_ENTRIES);
const probes = new Int32Array(PROBE * BATCH);
/** The members of the batch that one loop leaves for the next. */
const leftOver = new Int32Array(BATCH);

/**
 * Gathers a spill's records that have the same partition and key bytes, so that only one of each is
 * sorted. Groups are numbered newest first. Where hashing stops paying, equal keys are left in
 * separate groups, which a stable sort then puts side by side.
 *
 * A loop with no call or loop inside it compiles to far less. So two such loops see to the usual
 * record, whose key is short and has come before, and leave the others to two that can do everything.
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
  private mask = 0;
  private capacity = 0;

  gather(slots: SlotRange, mergeEqual: boolean): void {
    const records = slots.count;
    // Pages that are never written cost nothing, whereas growing step by step would leave old copies about.
    this.keys = this.keys.atLeast(slots.kvbuffer.u8.length);
    this.groupOf = intsAtLeast(this.groupOf, records);
    this.keyStarts = intsAtLeast(this.keyStarts, records + 1);
    this.partitions = intsAtLeast(this.partitions, records);
    this.valueBytes = intsAtLeast(this.valueBytes, records);
    if (mergeEqual && records > 8 * TRIAL_RECORDS) {
      this.hashRecords({ ...slots, count: TRIAL_RECORDS });
      mergeEqual = this.count < 0.99 * TRIAL_RECORDS;
    }
    if (mergeEqual) return this.hashRecords(slots);
    this.count = 0;
    eachBatch(slots, BATCH, (record, slot, count) => this.keepApart(slots, record, slot, count));
  }

  private keepApart(slots: SlotRange, record: number, slot: number, count: number): void {
    for (let i = 0; i < count; i++, slot += NMETA) {
      const group = (this.groupOf[record + i] = this.addGroup(slots, slot));
      this.valueBytes[group] = valueSize(slots.kvmeta[slot + VALLEN]);
    }
  }

  private hashRecords(slots: SlotRange): void {
    const entries = Math.min(MAX_ENTRIES, 2 ** (33 - Math.clz32(slots.count - 1)));
    table.fill(0, 0, ENTRY * entries);
    this.mask = (ENTRY * entries - 1) | 0;
    this.capacity = entries >> 1;
    this.count = 0;
    eachBatch(slots, BATCH, (record, slot, count) => {
      this.hashLongKeys(slots, slot, this.makeProbes(slots, slot, count));
      fetchEntries(count);
      this.placeOthers(slots, record, slot, this.placeKnown(record, count));
    });
  }

  /** Returns how many of the keys are long. */
  private makeProbes({ kvmeta, kvbuffer: { view } }: SlotRange, slot: number, count: number): number {
    const { mask } = this;
    let long = 0;
    for (let i = 0; i < count; i++, slot += NMETA) {
      const at = kvmeta[slot + KEYSTART];
      const excess = kvmeta[slot + VALSTART] - at - INLINE_BYTES;
      const masks = 3 * (INLINE_BYTES + (excess & (excess >> 31)));
      const probe = PROBE * i;
      const a = (probes[probe] = view.getInt32(at, true) & MASKS[masks]);
      const b = (probes[probe + 1] = view.getInt32(at + 4, true) & MASKS[masks + 1]);
      const c = (probes[probe + 2] = view.getInt32(at + 8, true) & MASKS[masks + 2]);
      const tag = (probes[probe + 3] = kvmeta[slot + PARTITION] << GROUP_BITS);
      probes[probe + PLACE] = hashOf(a, b, c, tag) & mask;
      probes[probe + SIZE] = valueSize(kvmeta[slot + VALLEN]);
      leftOver[long] = i;
      long += +(excess > 0);
    }
    return long;
  }

  private hashLongKeys({ kvmeta, kvbuffer: { view } }: SlotRange, firstSlot: number, count: number): void {
    for (let i = 0; i < count; i++) {
      const slot = firstSlot + NMETA * leftOver[i];
      const probe = PROBE * leftOver[i];
      const last = kvmeta[slot + VALSTART] - 4;
      let c = mix(probes[probe + 2], view.getInt32(last, true));
      for (let at = kvmeta[slot + KEYSTART] + INLINE_BYTES; at < last; at += 4) c = mix(c, view.getInt32(at, true));
      probes[probe + 2] = c;
      probes[probe + 3] |= LONG_KEY;
      probes[probe + PLACE] = hashOf(probes[probe], probes[probe + 1], c, probes[probe + 3]) & this.mask;
    }
  }

  /** Places the records whose key is short and in the first entry looked at. Returns how many others there are. */
  private placeKnown(record: number, count: number): number {
    const { groupOf, valueBytes } = this;
    let others = 0;
    for (let i = 0; i < count; i++) {
      const probe = PROBE * i;
      const entry = probes[probe + PLACE];
      const group = (table[entry + 3] & GROUP_MASK) - 1;
      const missed = +((differences(entry, probe) | (probes[probe + 3] & LONG_KEY) | (group >> 31)) !== 0);
      // All ones or all zeros. A branch here would be guessed wrong once in every few records.
      const found = missed - 1;
      groupOf[record + i] = group;
      valueBytes[group & found] += probes[probe + SIZE] & found;
      leftOver[others] = i;
      others += missed;
    }
    return others;
  }

  private placeOthers(slots: SlotRange, record: number, firstSlot: number, count: number): void {
    for (let i = 0; i < count; i++) {
      const slot = firstSlot + NMETA * leftOver[i];
      const probe = PROBE * leftOver[i];
      const isLong = probes[probe + 3] >= LONG_KEY;
      let entry = probes[probe + PLACE];
      let group: number;
      while ((group = (table[entry + 3] & GROUP_MASK) - 1) >= 0) {
        if (differences(entry, probe) === 0 && (!isLong || this.hasKeyOf(group, slots, slot))) break;
        entry = (entry + ENTRY) & this.mask;
      }
      if (group < 0) {
        group = this.addGroup(slots, slot);
        if (group < this.capacity) enter(group, entry, probe);
      }
      this.groupOf[record + leftOver[i]] = group;
      this.valueBytes[group] += probes[probe + SIZE];
    }
  }

  private hasKeyOf(group: number, { kvmeta, kvbuffer }: SlotRange, slot: number): boolean {
    const keystart = kvmeta[slot + KEYSTART];
    const length = kvmeta[slot + VALSTART] - keystart;
    const at = this.keyStarts[group];
    return this.keyStarts[group + 1] - at === length && equalBytes(kvbuffer, keystart, this.keys, at, length);
  }

  private addGroup({ kvmeta, kvbuffer }: SlotRange, slot: number): number {
    const group = this.count++;
    const keystart = kvmeta[slot + KEYSTART];
    const length = kvmeta[slot + VALSTART] - keystart;
    const at = this.keyStarts[group];
    this.keyStarts[group + 1] = at + length;
    this.partitions[group] = kvmeta[slot + PARTITION];
    this.valueBytes[group] = 0;
    copyBytes(kvbuffer, keystart, this.keys, at, length);
    return group;
  }
}

function valueSize(vallen: number): number {
  return vintSize(vallen) + vallen;
}

/** Nothing needs these values. Reading them in a loop this short is what has many on their way at once. */
function fetchEntries(count: number): void {
  for (let probe = 0; probe < PROBE * count; probe += PROBE) probes[probe + SPARE] = table[probes[probe + PLACE]];
}

/** Zero if the entry is the probe's, whatever its group. */
function differences(entry: number, probe: number): number {
  return (
    (table[entry] ^ probes[probe]) |
    (table[entry + 1] ^ probes[probe + 1]) |
    (table[entry + 2] ^ probes[probe + 2]) |
    ((table[entry + 3] & ~GROUP_MASK) ^ probes[probe + 3])
  );
}

function enter(group: number, entry: number, probe: number): void {
  table[entry] = probes[probe];
  table[entry + 1] = probes[probe + 1];
  table[entry + 2] = probes[probe + 2];
  table[entry + 3] = probes[probe + 3] | (group + 1);
}

/** A multiple of `ENTRY`. */
function hashOf(a: number, b: number, c: number, tag: number): number {
  return mix(mix(mix(tag, a), b), c) << 2;
}

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}
