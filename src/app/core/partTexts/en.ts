import { formatCount, plural } from "../../../wording/numbers";

export default {
  remedies: {
    question: "Which of these reads right? Each was tried on the whole file.",
    names: {
      gb18030: "Simplified Chinese (GBK, GB18030)",
      "windows-1252": "Western European (Windows-1252)",
      big5: "Traditional Chinese (Big5)",
      shift_jis: "Japanese (Shift JIS)",
      "euc-kr": "Korean (EUC-KR)",
      "windows-1251": "Cyrillic (Windows-1251)",
      "windows-1250": "Central European (Windows-1250)",
      "windows-1254": "Turkish (Windows-1254)",
      "windows-1253": "Greek (Windows-1253)",
      "windows-1255": "Hebrew (Windows-1255)",
      "windows-1256": "Arabic (Windows-1256)",
      "euc-jp": "Japanese (EUC-JP)",
    } as Record<string, string>,
    replace: "Replace the bad bytes",
    mixed: (encoding: string) => `Keep the UTF-8, and read the rest as ${encoding}`,
    replaced: (count: number) => `· � in ${plural(count, "place")}`,
    garbled: (count: number) => `· garbles ${plural(count, "character")} of good UTF-8`,
    rarer: "More encodings",
    forAll: (count: number) => `Use my choice for ${plural(count, "more file")} with bytes that are not UTF-8`,
    moreRefused: (count: number) => `Also refused: ${plural(count, "more file")}.`,
    withoutAll: (count: number) => `Run without these ${formatCount(count)} files`,
    without: (file: string) => `Run without ${file}`,
  },
  links: {
    damaged: (carrier: "link" | "file") =>
      `This ${carrier} is damaged or cut short, so it cannot be opened. Ask for it to be sent again.`,
    oversized: () => "This link holds more than a link may, so it was not opened. Ask for the run as a file.",
    newer: (carrier: "link" | "file") =>
      `This ${carrier} was made by a newer Spillway. Reload the page to update it, then try again.`,
  },
  settings: {
    fields: {
      reducers: "Reducers",
      splitMaxSize: "Split size",
      sortBytes: "Ring buffer size",
      spillPercent: "Spill threshold",
      spillLag: "Records written while a spill runs",
      sortFactor: "Segments merged at once",
      reduceMemory: "Reducer memory",
    },
    combiner: "Run the combiner",
    runsAs: (value: string) => `It runs as ${value}.`,
  },
  paths: {
    label: (count: number) => (count === 1 ? "1 path stands for a file" : `${count} paths stand for files`),
    about: "The program's paths lead to your files, and never to the real disk.",
    choose: "Choose…",
    standsFor: (path: string) => `The file for ${path}`,
  },
};
