import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { gunzipSync } from "node:zlib";

export const CACHE = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), ".cache"), "spillway-bench");

function debianFile(file, debianPackage) {
  if (!fs.existsSync(file)) throw new Error(`${file} is missing. Install Debian's ${debianPackage}.`);
  return fs.readFileSync(file);
}

/** 40 MB, less three bytes that are not UTF-8. */
const dictionary = () =>
  gunzipSync(debianFile("/usr/share/dictd/gcide.dict.dz", "dict-gcide")).filter((byte) => byte < 0x80);

/** The fortunes, without their terminal colours, in a new order for each copy. */
function chinese(copy) {
  const fortunes = String(debianFile("/usr/share/games/fortunes/chinese", "fortunes-zh"))
    .replace(/\p{Cc}\[[\d;]*m/gu, "")
    .split("%\n");
  return [...fortunes.slice(copy * 97), ...fortunes.slice(0, copy * 97)].join("");
}

/** A million rows, the same on every machine. */
function rows(copy, row) {
  let state = copy + 1;
  const below = (limit) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * limit);
  return Array.from({ length: 1e6 }, () => `${row(below)}\n`).join("");
}

/** How many pieces each input has, and how to make the nth. */
const CORPORA = {
  "english.txt": [6, dictionary],
  "english-1gb.txt": [26, dictionary],
  "english-120mb.txt": [3, dictionary],
  "english-1mb.txt": [1, () => dictionary().subarray(20e6, 21e6)],
  "chinese.txt": [60, chinese],
  "numbers.txt": [10, (copy) => rows(copy, (below) => below(2e9) - 1e9)],
  "scores.tsv": [7, (copy) => rows(copy, (below) => `student${below(200_000)}\t${below(101)}`)],
  "orders.tsv": [5, (copy) => rows(copy, (below) => `order${below(500_000)}\titem${below(1000)}\t${below(10_000)}`)],
};

/** The path of an input, which is made when first asked for. */
export function corpus(name) {
  const file = path.join(CACHE, name);
  if (fs.existsSync(file)) return file;
  const [pieces, make] = CORPORA[name];
  fs.mkdirSync(CACHE, { recursive: true });
  fs.writeFileSync(`${file}.part`, "");
  for (let piece = 0; piece < pieces; piece++) fs.appendFileSync(`${file}.part`, make(piece));
  fs.renameSync(`${file}.part`, file);
  return file;
}
