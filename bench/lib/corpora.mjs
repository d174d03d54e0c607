import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { TABLES } from "./tables.mjs";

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

/** `words` keeps numbers and addresses whole and its twin does not, so they are parted here for the two to agree. */
const prose = () => String(dictionary()).replace(/[._,:/@+-](?=\w)|'(?=\d)/g, "$& ");

/** The dictionary up to the last line that ends within so many bytes. */
function dictionaryStart(bytes) {
  const text = dictionary();
  return text.subarray(0, text.lastIndexOf("\n", bytes) + 1);
}

/** How many pieces each input has, and how to make the nth. */
const CORPORA = {
  "english.txt": [6, dictionary],
  "english-1gb.txt": [26, dictionary],
  "english-120mb.txt": [3, dictionary],
  "english-24mb.txt": [1, () => dictionaryStart(24e6)],
  "english-1mb.txt": [1, () => dictionary().subarray(20e6, 21e6)],
  "prose.txt": [2, prose],
  "chinese.txt": [60, chinese],
  ...TABLES,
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
