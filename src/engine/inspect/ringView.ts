import type { PairTypes } from "../writable/writable";
import type { RingBuffer } from "../map/ringBuffer";
import { METASIZE, partitionAt, rawRecordAt, slotOf, type SlotRange } from "../map/slots";
import { collectedSlots } from "./collectedSlots";
import type { RingRecord, RingView } from "./frame";
import { pairOf } from "./pairs";

/** A ring up to this size is shown record by record. */
const SMALL_RING = 1024;
const NEWEST = 4;
const SAMPLES = 64;

/** `order` is that of the spill's slots, once they have been sorted. */
export function ringView(ring: RingBuffer, types: PairTypes, softLimit: number, order: Int32Array | null): RingView {
  const collected = collectedSlots(ring);
  const spill = ring.spilling ? ring.spillSlots() : { ...collected, count: 0 };
  const small = ring.size <= SMALL_RING;
  const inSpillAt = (position: number) => order?.[position] ?? position;

  const describe = (slots: SlotRange, position: number, record: number): RingRecord => {
    const raw = rawRecordAt(slots, record);
    const spilling = slots === spill;
    return {
      ...pairOf(types, raw),
      id: ring.records - 1 - record - (spilling ? collected.count : 0),
      partition: partitionAt(slots, record),
      slot: 4 * slotOf(slots, position),
      keystart: raw.keyAt,
      valstart: raw.keyAt + raw.keyLength,
      vallen: raw.valueLength,
      spilling,
    };
  };
  const records = [
    ...Array.from({ length: small ? collected.count : Math.min(NEWEST, collected.count) }, (_, i) =>
      describe(collected, i, i),
    ),
    ...Array.from({ length: small ? spill.count : 0 }, (_, i) => describe(spill, i, inSpillAt(i))),
  ];
  return {
    ...ring.pointers(),
    size: ring.size,
    softLimit,
    spilling: ring.spilling,
    stale: ring.spilling === null && ring.isStale(),
    collected: collected.count,
    inSpill: spill.count,
    records: records.sort((a, b) => a.id - b.id),
    samples: small
      ? null
      : {
          // Counted from the oldest slot, at a stride of the ring's, so that a sample stays put as the ring fills.
          collected: samplePositions(collected.count, ring.size).map((i) => partitionAt(collected, i)),
          inSpill: samplePositions(spill.count, ring.size).map((i) => partitionAt(spill, inSpillAt(i))),
        },
  };
}

function samplePositions(count: number, ringSize: number): number[] {
  const stride = Math.ceil(ringSize / METASIZE / (2 * SAMPLES));
  return Array.from({ length: Math.ceil(count / stride) }, (_, i) => count - 1 - i * stride).reverse();
}
