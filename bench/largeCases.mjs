import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";

const MB = 2 ** 20;

/** About 4 MB of made-up words, a few common and most rare, with the count of each. */
function prose(lineEnd) {
  const counts = new Map();
  const words = [];
  for (let i = 1, bytes = 0; bytes < 4 * MB; i++) {
    const rank = Math.floor(200_000 ** ((i * Math.SQRT2) % 1));
    const word = (rank * 7919).toString(36);
    counts.set(word, (counts.get(word) ?? 0) + 1);
    words.push(word, i % 12 === 0 ? lineEnd : " ");
    bytes += word.length + 1;
  }
  return { text: words.join(""), counts };
}

function writePieces(file, count, pieceAt) {
  const descriptor = fs.openSync(file, "w");
  for (let i = 0; i < count; i++) fs.writeFileSync(descriptor, pieceAt(i));
  fs.closeSync(descriptor);
  return file;
}

function repeatedProse(megabytes, lineEnd = "\n") {
  return (folder) => {
    const { text, counts } = prose(lineEnd);
    const piece = Buffer.from(text);
    const copies = megabytes / 4;
    const files = [writePieces(path.join(folder, "prose.txt"), copies, () => piece)];
    return { files, keys: counts.size, countOf: (word) => copies * counts.get(word) };
  };
}

/** A reducer fetches far more than its buffer holds. */
function oneReducer(folder) {
  return { ...repeatedProse(1024)(folder), settings: { "spillway.combiner": "false", "mapreduce.job.reduces": "1" } };
}

function oneKey(folder) {
  const piece = Buffer.from("a a a a a a a a a a\n".repeat(100_000));
  const files = [writePieces(path.join(folder, "one-key.txt"), 100, () => piece)];
  return { files, keys: 1, countOf: () => 100e6, settings: { "spillway.combiner": "false" } };
}

function distinctKeys(folder) {
  // Multiplying by a prime modulo the count visits every key once, out of order.
  const key = (n) => `k${(n * 7_368_787) % 20e6}${n % 10 === 9 ? "\n" : " "}`;
  const piece = (i) => Array.from({ length: 100_000 }, (_, j) => key(i * 100_000 + j)).join("");
  return { files: [writePieces(path.join(folder, "distinct.txt"), 200, piece)], keys: 20e6, countOf: () => 1 };
}

function smallFiles(folder) {
  const files = Array.from({ length: 5000 }, (_, i) =>
    writePieces(path.join(folder, `${i}.txt`), 1, () => `shared own${i}\n`.repeat(50)),
  );
  return { files, keys: 5001, countOf: (word) => (word === "shared" ? 250_000 : 50) };
}

/** Each writes its input into a folder, and gives the `files`, the number of `keys` and `countOf(word)`. */
export const CASES = {
  "500mb": repeatedProse(500),
  "5gb": repeatedProse(5120),
  "one-reducer": oneReducer,
  "one-key": oneKey,
  "distinct-keys": distinctKeys,
  "small-files": smallFiles,
  "one-line": repeatedProse(100, " "),
};

/** Throws unless the part files, in which keys ascend, have the right number of keys with the right counts. */
export function checkCounts(parts, { keys, countOf }) {
  let seen = 0;
  for (const part of parts) {
    const text = new TextDecoder().decode(part);
    for (let at = 0, previous = ""; at < text.length; seen++) {
      const end = text.indexOf("\n", at);
      const [word, count] = text.slice(at, end).split("\t");
      if (word <= previous || Number(count) !== countOf(word)) assert.fail(`Wrong line: ${word} ${count}`);
      [at, previous] = [end + 1, word];
    }
  }
  assert.equal(seen, keys);
}
