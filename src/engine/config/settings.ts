import { LIMITS } from "../limits";
import { type Allowed, JobError } from "../problems";
import { TEXT_LANGUAGES } from "./textLanguages";

/** Settings as users give them: Hadoop's keys, and text. */
export type Settings = Record<string, string>;

export interface SettingSpec<T> {
  key: string;
  fallback: T;
  /** Absent where any text will do. */
  allowed?: Allowed;
  parse(text: string): T | undefined;
}

const INT_MAX = 2 ** 31 - 1;
const LONG_MAX = Number.MAX_SAFE_INTEGER;

function integer<Unset extends number | null>(key: string, fallback: Unset, min: number, max = INT_MAX) {
  const parse = (text: string) => {
    // Hadoop's "no limit" is 2^63 - 1, which acts as the largest safe integer does.
    const value = /^\s*[+-]?\d+\s*$/.test(text) ? Math.min(Number(text), LONG_MAX) : NaN;
    return value >= min && value <= max ? value : undefined;
  };
  return { key, fallback, allowed: { kind: "integer", min, max }, parse } as SettingSpec<number | Unset>;
}

function fraction(key: string, fallback: number, { zero = true, one = true } = {}): SettingSpec<number> {
  const parse = (text: string) => {
    const value = /^\s*(\d+\.?\d*|\.\d+)(e[+-]?\d+)?f?\s*$/i.test(text) ? parseFloat(text) : NaN;
    return (value > 0 && value < 1) || (zero && value === 0) || (one && value === 1) ? value : undefined;
  };
  return { key, fallback, allowed: { kind: "fraction", zero, one }, parse };
}

function flag(key: string, fallback: boolean): SettingSpec<boolean> {
  const choices = ["true", "false"];
  const parse = (text: string) => {
    const word = text.trim().toLowerCase();
    return choices.includes(word) ? word === "true" : undefined;
  };
  return { key, fallback, allowed: { kind: "choice", choices }, parse };
}

/** One of some words, or empty for none. `base` takes off what may follow the word. */
function choice<Choice extends string>(
  key: string,
  choices: Choice[],
  base = (word: string) => word,
): SettingSpec<Choice | ""> {
  const parse = (text: string) => ["" as const, ...choices].find((one) => one === base(text.trim().toLowerCase()));
  return { key, fallback: "", allowed: { kind: "choice", choices }, parse };
}

/** Hadoop takes an empty value for none. */
function text(key: string, fallback: string): SettingSpec<string> {
  return { key, fallback, parse: (value) => value || fallback };
}

function bytes<Unset extends number | null>(key: string, fallback: Unset, min: number, max: number) {
  return { ...integer(key, fallback, min, max), allowed: { kind: "integer", min, max, unit: "bytes" } as Allowed };
}

/** Every setting that the engine reads, with Hadoop's local-mode default. */
export const SETTINGS = {
  reducers: integer("mapreduce.job.reduces", 1, 0, LIMITS.reducers),
  blockSize: bytes("fs.local.block.size", 2 ** 25, 1, LONG_MAX),
  splitMinSize: bytes("mapreduce.input.fileinputformat.split.minsize", 0, 0, LONG_MAX),
  splitMaxSize: bytes("mapreduce.input.fileinputformat.split.maxsize", null, 1, LONG_MAX),
  delimiter: text("textinputformat.record.delimiter", ""),
  maxLineLength: integer("mapreduce.input.linerecordreader.line.maxlength", INT_MAX, 1),
  keyValueSeparator: text("mapreduce.input.keyvaluelinerecordreader.key.value.separator", "\t"),
  linesPerMap: integer("mapreduce.input.lineinputformat.linespermap", 1, 1),
  sideFiles: text("mapreduce.job.cache.files", ""),
  encoding: text("spillway.input.encoding", "utf-8"),
  replaceBadBytes: flag("spillway.input.replace.malformed", false),
  documents: flag("spillway.input.documents", false),
  textLanguage: choice("spillway.text.language", TEXT_LANGUAGES, (tag) => tag.split(/[-_]/)[0]),
  tableSeparator: choice("spillway.table.separator", ["tab", "comma", "semicolon", "space"]),
  tableFirstLine: text("spillway.table.first.line", ""),
  tableDecimal: choice("spillway.table.decimal", ["point", "comma"]),
  tableTotals: choice("spillway.table.totals", ["skip", "keep"]),
  tableMultiline: flag("spillway.table.multiline", true),
  sortMegabytes: integer("mapreduce.task.io.sort.mb", 100, 1, LIMITS.sortMegabytes),
  sortBytes: bytes("spillway.sort.bytes", null, 64, LIMITS.sortMegabytes * 2 ** 20),
  spillPercent: fraction("mapreduce.map.sort.spill.percent", 0.8, { zero: false, one: false }),
  spillLag: integer("spillway.spill.lag.records", 1, 1, LONG_MAX),
  sortFactor: integer("mapreduce.task.io.sort.factor", 10, 2),
  combiner: flag("spillway.combiner", true),
  combineMinSpills: integer("mapreduce.map.combine.minspills", 3, 0),
  reduceSideCombiner: flag("spillway.combiner.reduce.side", false),
  compressMapOutput: flag("mapreduce.map.output.compress", false),
  naturalOrder: flag("mapreduce.totalorderpartitioner.naturalorder", true),
  reduceMemory: bytes("mapreduce.reduce.memory.totalbytes", 2 ** 27, 16, 2 ** 32),
  shuffleBufferPercent: fraction("mapreduce.reduce.shuffle.input.buffer.percent", 0.7, { zero: false }),
  shuffleSinglePercent: fraction("mapreduce.reduce.shuffle.memory.limit.percent", 0.25),
  shuffleMergePercent: fraction("mapreduce.reduce.shuffle.merge.percent", 0.66, { zero: false }),
  reduceBufferPercent: fraction("mapreduce.reduce.input.buffer.percent", 0),
  separator: text("mapreduce.output.textoutputformat.separator", "\t"),
  compressOutput: flag("mapreduce.output.fileoutputformat.compress", false),
  outputCodecName: text(
    "mapreduce.output.fileoutputformat.compress.codec",
    "org.apache.hadoop.io.compress.DefaultCodec",
  ),
  outputCompressionType: choice("mapreduce.output.fileoutputformat.compress.type", ["record", "block", "none"]),
  outputBaseName: text("mapreduce.output.basename", "part"),
  taskTimeout: integer("mapreduce.task.timeout", null, 0, LONG_MAX),
  heapBytes: bytes("spillway.task.heap.bytes", null, 1, LONG_MAX),
  seed: integer("spillway.seed", 0, 0),
};

export type SettingName = keyof typeof SETTINGS;
export type SettingValues = { [Name in SettingName]: (typeof SETTINGS)[Name]["fallback"] };

/** Hadoop's table of deprecated keys, for each key that the engine reads. */
export const RENAMED = new Map([
  ["mapred.reduce.tasks", SETTINGS.reducers.key],
  ["mapred.min.split.size", SETTINGS.splitMinSize.key],
  ["mapred.max.split.size", SETTINGS.splitMaxSize.key],
  ["mapred.task.timeout", SETTINGS.taskTimeout.key],
  ["io.sort.mb", SETTINGS.sortMegabytes.key],
  ["io.sort.factor", SETTINGS.sortFactor.key],
  ["io.sort.spill.percent", SETTINGS.spillPercent.key],
  ["key.value.separator.in.input.line", SETTINGS.keyValueSeparator.key],
  ["mapred.line.input.format.linespermap", SETTINGS.linesPerMap.key],
  ["mapred.cache.files", SETTINGS.sideFiles.key],
  ["mapred.compress.map.output", SETTINGS.compressMapOutput.key],
  ["mapred.textoutputformat.separator", SETTINGS.separator.key],
  ["mapred.linerecordreader.maxlength", SETTINGS.maxLineLength.key],
  ["min.num.spills.for.combine", SETTINGS.combineMinSpills.key],
  ["mapred.job.reduce.total.mem.bytes", SETTINGS.reduceMemory.key],
  ["mapred.job.shuffle.input.buffer.percent", SETTINGS.shuffleBufferPercent.key],
  ["mapred.job.shuffle.merge.percent", SETTINGS.shuffleMergePercent.key],
  ["mapred.job.reduce.input.buffer.percent", SETTINGS.reduceBufferPercent.key],
  ["mapred.output.compress", SETTINGS.compressOutput.key],
  ["mapred.output.compression.codec", SETTINGS.outputCodecName.key],
  ["mapred.output.compression.type", SETTINGS.outputCompressionType.key],
]);

const HADOOP_KEY = /^(mapreduce|mapred|textinputformat|io|fs|dfs|yarn)\./i;

/** The name that a key has today. */
export function currentKey(key: string): string {
  return RENAMED.get(key) ?? key;
}

/** Later layers win. A buffer size in megabytes also replaces an earlier layer's size in bytes. */
export function layerSettings(...layers: Record<string, string | number | boolean>[]): Settings {
  const merged = new Map<string, string>();
  for (const layer of layers) {
    const entries = Object.entries(layer).map(([key, value]) => [currentKey(key), String(value)]);
    if (entries.some(([key]) => key === SETTINGS.sortMegabytes.key)) merged.delete(SETTINGS.sortBytes.key);
    for (const [key, value] of entries) merged.set(key, value);
  }
  return Object.fromEntries(merged);
}

/** The keys that look like Hadoop's but that the engine does not read, as a misspelt one does. */
export function unreadKeys(settings: Settings): string[] {
  const known = Object.values(SETTINGS).map(({ key }) => key);
  return Object.keys(layerSettings(settings)).filter((key) => HADOOP_KEY.test(key) && !known.includes(key));
}

const SPECS = Object.entries<SettingSpec<unknown>>(SETTINGS);
const FALLBACKS = Object.fromEntries(SPECS.map(([name, { fallback }]) => [name, fallback]));
const OWN_KEYS = SPECS.map(([, { key }]) => key).filter((key) => key.startsWith("spillway."));

export function parseSettings(settings: Settings): SettingValues {
  const unknown = Object.keys(settings).find((key) => key.startsWith("spillway.") && !OWN_KEYS.includes(key));
  if (unknown) throw new JobError({ code: "unknownSetting", key: unknown, known: [...OWN_KEYS] });

  const values: Record<string, unknown> = { ...FALLBACKS };
  for (const [name, { key, allowed, parse }] of SPECS) {
    if (!Object.hasOwn(settings, key)) continue;
    values[name] = parse(settings[key]);
    if (values[name] === undefined)
      throw new JobError({ code: "badSetting", key, value: settings[key], allowed: allowed! });
  }
  return values as SettingValues;
}
