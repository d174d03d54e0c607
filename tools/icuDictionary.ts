// Reads a word list out of ICU's data file, which holds it as a trie of 16-bit units (ICU's UCharsTrie).

type Entry = [word: string, cost: number];

/** The file and each item in it begin with a header, whose first number is its size. */
const pastHeader = (data: Buffer, at: number) => at + data.readUInt16LE(at);

/** Where an item's content begins. The table of contents has a count, and then the place of each name and item. */
function findItem(data: Buffer, name: string): number {
  const contents = pastHeader(data, 0);
  for (let item = 0; item < data.readUInt32LE(contents); item++) {
    const [nameAt, itemAt] = [4, 8].map((field) => contents + data.readUInt32LE(contents + 8 * item + field));
    if (data.toString("latin1", nameAt, data.indexOf(0, nameAt)).endsWith(`/${name}`)) return pastHeader(data, itemAt);
  }
  throw new Error(`ICU's data has no ${name}`);
}

// A node's first unit has its kind in the low six bits, and above them the cost of a word that ends there, plus one.
const KIND_BITS = 6;
/** Kinds below this are branches. The others are runs of characters. */
const FIRST_RUN = 0x30;
/** Marks a cost after which no word goes on. */
const FINAL = 0x8000;
/** A branch with more edges than this is cut in two. */
const MOST_LISTED = 5;

class TrieReader {
  readonly entries: Entry[] = [];

  constructor(private readonly unit: (at: number) => number) {}

  node(at: number, prefix: string): void {
    const lead = this.unit(at++);
    if (lead & FINAL) return void this.entries.push([prefix, lead - FINAL]);
    if (lead >> KIND_BITS) this.entries.push([prefix, (lead >> KIND_BITS) - 1]);
    const kind = lead % 2 ** KIND_BITS;
    if (kind === 0) return this.branch(at + 1, this.unit(at) + 1, prefix);
    if (kind < FIRST_RUN) return this.branch(at, kind + 1, prefix);
    for (let left = kind - FIRST_RUN + 1; left > 0; left--) prefix += String.fromCharCode(this.unit(at++));
    this.node(at, prefix);
  }

  private branch(at: number, edges: number, prefix: string): void {
    if (edges > MOST_LISTED) {
      const { next, target } = this.jump(at + 1, 0xfc00);
      this.branch(target, edges >> 1, prefix);
      return this.branch(next, edges - (edges >> 1), prefix);
    }
    const word = prefix + String.fromCharCode(this.unit(at++));
    // The last edge's node follows it. Each of the others has a final cost, or a jump to its node.
    if (edges === 1) return this.node(at, word);
    const { next, target } = this.unit(at) & FINAL ? { next: at + 1, target: at } : this.jump(at, 0x4000);
    this.node(target, word);
    this.branch(next, edges - 1, prefix);
  }

  /** A distance takes one unit if it is below `wide`, and otherwise two. */
  private jump(at: number, wide: number): { next: number; target: number } {
    const lead = this.unit(at);
    if (lead < wide) return { next: at + 1, target: at + 1 + lead };
    return { next: at + 2, target: at + 2 + (lead - wide) * 2 ** 16 + this.unit(at + 1) };
  }
}

/** The words of a dictionary whose costs fit a byte, in order. The rarer a word, the more it costs. */
export function readIcuDictionary(data: Buffer, name: string): Entry[] {
  const dictionary = findItem(data, name);
  const trie = dictionary + data.readUInt32LE(dictionary);
  const reader = new TrieReader((at) => data.readUInt16LE(trie + 2 * at));
  reader.node(0, "");
  return reader.entries;
}
