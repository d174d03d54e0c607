import { Bytes, copyBytes, equalBytes, intsAtLeast } from "../../../storage/bytes";
import { KEYSTART, NMETA, PARTITION, type SlotRange, VALLEN, VALSTART } from "../../slots";
import { adjacentSlots, slotAtAge } from "./ages";
import { haveNewestValue } from "./oneValue";
import { BATCH, batch, FINGERPRINT_INTS, GROUP_BITS, LONG_KEY, takeFingerprints } from "./fingerprints";
import { linedUpSize } from "./linedUpSpill";

const GROUP_MASK = (1 << GROUP_BITS) - 1;
/** A larger table would not fit the cache, and so would save no time. */
const MAX_ENTRIES = 1 << GROUP_BITS;

/** If nearly all of this many records have keys of their own, the rest are not worth hashing. */
const TRIAL_RECORDS = 2 ** 16;

// Working space, which means nothing outside `gather`. As constants, the arrays are much cheaper to index than as fields.
/** The hash table. An entry is a key's tag and its group plus one, or 0. Only the pages in use take memory. */
const table = new Int32Array(MAX_ENTRIES);
/** The groups' fingerprints, by group plus one. The commonest keys tend to come first, so theirs lie close together. */
const known = new Int32Array(FINGERPRINT_INTS * (MAX_ENTRIES / 2 + 1));
/** For each record of the batch, the entry at its place. */
const found = new Int32Array(BATCH);
/** The members of the batch that `placeKnown` leaves: as a 1 for each, and as a list. */
const missed = new Int32Array(BATCH);
const leftOver = new Int32Array(BATCH);
/** Never read. A load whose value went nowhere would be compiled away. */
const firstBytes = new Uint8Array(BATCH);

/**
 * Gathers a spill's records that have the same partition and key bytes, so that only one of each is
 * sorted. Groups are numbered oldest first. Where hashing stops paying, equal keys are left in
 * separate groups, which a stable sort then puts side by side.
 *
 * The usual record has a short key that has come before. `placeKnown` handles just those, in a loop with no
 * call or branch, which compiles to far less. `placeOthers` handles the rest.
 */
export class KeyGroups {
  count = 0;
  /** By the record's age. */
  groupOf: Int32Array = new Int32Array(0);
  /** The groups' keys, side by side where the cache can hold them: group g's runs from `keyStarts[g]` to the next. */
  keys = new Bytes(0);
  keyStarts: Int32Array = new Int32Array(0);
  /** By group. */
  partitions: Int32Array = new Int32Array(0);
  /** By group: the bytes of its values, each with its length in front. Lining up turns them into positions. */
  valueBytes: Int32Array = new Int32Array(0);
  /** All the values are the same, as nulls, ones and file names are. Those need no lining up. */
  oneValue = true;
  /** The groups from this one on were not hashed, and so have one record each. */
  firstSingle = 0;
  /** How many records have been placed. */
  private records = 0;
  /** How much of the table is in use, and how many groups may enter it. */
  private mask = 0;
  private capacity = 0;

  gather(slots: SlotRange): void {
    this.prepare(slots);
    let hashing = true;
    while (this.records < slots.count) {
      const slot = slotAtAge(slots, this.records);
      const count = adjacentSlots(slots, this.records, BATCH);
      if (hashing) this.hashBatch(slots, slot, count);
      else this.keepApart(slots, slot, count);
      this.oneValue &&= haveNewestValue(slots, slot, count);
      this.records += count;
      if (this.records >= TRIAL_RECORDS && this.count > 0.99 * this.records) hashing = false;
    }
  }

  /** The size of every key, as of numbers, or 0 if they differ. */
  commonKeySize(): number {
    const { keyStarts, count } = this;
    const size = keyStarts[1];
    for (let group = 2; group <= count; group++) if (keyStarts[group] !== group * size) return 0;
    return size;
  }

  private prepare({ count: records, kvbuffer }: SlotRange): void {
    // Pages that are never written cost nothing, whereas growing step by step would leave old copies about.
    this.keys = this.keys.atLeast(kvbuffer.u8.length);
    this.groupOf = intsAtLeast(this.groupOf, records);
    this.keyStarts = intsAtLeast(this.keyStarts, records + 1);
    this.partitions = intsAtLeast(this.partitions, records);
    this.valueBytes = intsAtLeast(this.valueBytes, records);
    const entries = Math.min(MAX_ENTRIES, 2 ** (33 - Math.clz32(records - 1)));
    table.fill(0, 0, entries);
    this.mask = (entries - 1) | 0;
    this.capacity = entries >> 1;
    this.count = this.records = 0;
    this.oneValue = true;
  }

  private keepApart(slots: SlotRange, slot: number, count: number): void {
    for (let i = 0; i < count; i++, slot -= NMETA) {
      const group = (this.groupOf[this.records + i] = this.addGroup(slots, slot));
      this.valueBytes[group] = linedUpSize(slots.kvmeta[slot + VALLEN]);
    }
  }

  private hashBatch(slots: SlotRange, slot: number, count: number): void {
    takeFingerprints(slots, slot, count, this.mask);
    fetchEntries(count);
    fetchFingerprints(count);
    this.placeKnown(count);
    const others = listMissed(count);
    this.fetchKeys(others);
    this.placeOthers(slots, slot, others);
    this.firstSingle = this.count;
  }

  /**
   * Places the records whose key is short and in the first entry looked at. Where it writes never depends on the
   * fingerprints that it reads, so it need not wait for one before it asks for the next.
   */
  private placeKnown(count: number): void {
    const { groupOf, valueBytes, records } = this;
    for (let i = 0; i < count; i++) {
      const entry = found[i];
      const group = (entry & GROUP_MASK) - 1;
      const isEmpty = group >> 31;
      const miss = (missed[i] = +((differ(entry, i) | (entry & LONG_KEY) | isEmpty) !== 0));
      groupOf[records + i] = group;
      // A miss adds 0: to the entry's group, or to group 0 if the entry is empty.
      valueBytes[group & ~isEmpty] += batch.valueSizes[i] & (miss - 1);
    }
  }

  /** Likewise brings into the cache the keys that `placeOthers` will hold long ones against. */
  private fetchKeys(count: number): void {
    const { keys, keyStarts } = this;
    for (let other = 0; other < count; other++) {
      const entry = found[leftOver[other]];
      if (entry & LONG_KEY) firstBytes[other] = keys.u8[keyStarts[(entry & GROUP_MASK) - 1]];
    }
  }

  private placeOthers(slots: SlotRange, firstSlot: number, count: number): void {
    for (let other = 0; other < count; other++) {
      const i = leftOver[other];
      const slot = firstSlot - NMETA * i;
      const tag = batch.tags[i];
      let place = batch.places[i];
      let group: number;
      while ((group = (table[place] & GROUP_MASK) - 1) >= 0) {
        const alike = (table[place] & ~GROUP_MASK) === tag && differ(table[place], i) === 0;
        if (alike && ((tag & LONG_KEY) === 0 || this.hasKeyOf(group, slots, slot))) break;
        place = (place + 1) & this.mask;
      }
      if (group < 0) {
        group = this.addGroup(slots, slot);
        if (group < this.capacity) this.enter(group, place, i);
      }
      this.groupOf[this.records + i] = group;
      this.valueBytes[group] += batch.valueSizes[i];
    }
  }

  /** Puts a new group in the table, with the fingerprint of the batch's record `i`. */
  private enter(group: number, place: number, i: number): void {
    const at = FINGERPRINT_INTS * (group + 1);
    known[at] = batch.first[i];
    known[at + 1] = batch.second[i];
    known[at + 2] = batch.third[i];
    table[place] = batch.tags[i] | (group + 1);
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

/** A loop this short lets the processor have many of its reads under way at once. */
function fetchEntries(count: number): void {
  for (let i = 0; i < count; i++) found[i] = table[batch.places[i]];
}

function fetchFingerprints(count: number): void {
  for (let i = 0; i < count; i++) firstBytes[i] = known[FINGERPRINT_INTS * (found[i] & GROUP_MASK)];
}

/** Fills `leftOver`, and returns its length. */
function listMissed(count: number): number {
  let others = 0;
  for (let i = 0; i < count; others += missed[i++]) leftOver[others] = i;
  return others;
}

/** Zero if the entry has the fingerprint and tag of the batch's record `i`. */
function differ(entry: number, i: number): number {
  const at = FINGERPRINT_INTS * (entry & GROUP_MASK);
  return (
    (known[at] ^ batch.first[i]) |
    (known[at + 1] ^ batch.second[i]) |
    (known[at + 2] ^ batch.third[i]) |
    ((entry & ~GROUP_MASK) ^ batch.tags[i])
  );
}
