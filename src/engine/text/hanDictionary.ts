import { FIRST_HAN, HAN_COUNT, NO_WORD, unpackHanWords } from "./hanWords";

/** What a character costs by itself if it is no word. */
const UNKNOWN_COST = 255;

/** Slots for the nodes below the first characters, of which there are about 320,000. */
const SLOT_BITS = 19;
const SLOT_MASK = 2 ** SLOT_BITS - 1;
const ABSENT = -1;

/** One of 16 bits. A node has those of its children, so most searches that would fail are never made. */
const signOf = (unit: number) => 0x10000 << (unit & 15);

const firstSlot = (parent: number, unit: number) =>
  Math.imul(Math.imul(parent, 40503) + unit, 0x9e3779b1) >>> (32 - SLOT_BITS);

/**
 * Words with their costs, in a trie. A node is a slot of a hash table, found by its parent and its character, or for a
 * first character one of the places after the table.
 */
export class HanDictionary {
  /** Two numbers a node, side by side: its parent above 8 bits of cost, and its children's signs above its character. */
  private readonly nodes = new Int32Array(2 * (2 ** SLOT_BITS + HAN_COUNT));
  /** For each place in the piece being cut: the least cost of the words up to it, and where the last of them starts. */
  private costs = new Int32Array(0);
  private starts = new Int32Array(0);
  private units = new Uint16Array(0);

  constructor(file: Uint8Array) {
    const { nodes } = this;
    const [lengths, highBytes, lowBytes, costs] = unpackHanWords(file);
    const path = new Int32Array(256);
    for (let i = 0; i < lengths.length; i++) {
      const unit = (highBytes[i] << 8) | lowBytes[i];
      const parent = path[lengths[i] - 1];
      const node = (path[lengths[i]] = lengths[i] === 1 ? rootOf(unit) : this.addChild(parent, unit));
      nodes[2 * node] = (parent << 8) | costs[i];
      nodes[2 * node + 1] = unit;
    }
  }

  /** The words that cost least in all, last first. The piece has only characters of `USUAL_HAN`. */
  cut(piece: string): string[] {
    this.weigh(piece);
    const { starts } = this;
    const words: string[] = [];
    for (let end = piece.length; end > 0; end = starts[end]) words.push(piece.substring(starts[end], end));
    return words;
  }

  private weigh(piece: string): void {
    const { length } = piece;
    if (length >= this.costs.length) this.makeRoom(2 * length + 1);
    const { nodes, costs, starts, units } = this;
    for (let at = 0; at < length; at++) {
      units[at] = piece.charCodeAt(at);
      costs[at + 1] = UNKNOWN_COST * length + 1;
    }
    for (let start = 0; start < length; start++) {
      let node = rootOf(units[start]);
      let cost = nodes[2 * node] & 0xff || UNKNOWN_COST;
      for (let end = start + 1; ; end++) {
        if (cost !== NO_WORD && costs[start] + cost < costs[end]) {
          costs[end] = costs[start] + cost;
          starts[end] = start;
        }
        node = end < length ? this.child(node, units[end]) : ABSENT;
        if (node === ABSENT) break;
        cost = nodes[2 * node] & 0xff;
      }
    }
  }

  private makeRoom(places: number): void {
    this.costs = new Int32Array(places);
    this.starts = new Int32Array(places);
    this.units = new Uint16Array(places);
  }

  private child(parent: number, unit: number): number {
    const { nodes } = this;
    if ((nodes[2 * parent + 1] & signOf(unit)) === 0) return ABSENT;
    for (let slot = firstSlot(parent, unit); nodes[2 * slot + 1] !== 0; slot = (slot + 1) & SLOT_MASK) {
      if ((nodes[2 * slot + 1] & 0xffff) === unit && nodes[2 * slot] >> 8 === parent) return slot;
    }
    return ABSENT;
  }

  private addChild(parent: number, unit: number): number {
    const { nodes } = this;
    nodes[2 * parent + 1] |= signOf(unit);
    let slot = firstSlot(parent, unit);
    while (nodes[2 * slot + 1] !== 0) slot = (slot + 1) & SLOT_MASK;
    return slot;
  }
}

function rootOf(unit: number): number {
  return 2 ** SLOT_BITS + unit - FIRST_HAN;
}
