import { formatCount, plural } from "../../../../wording/numbers";

export default {
  notes: {
    skipped: (count: number) => `${formatCount(count)} skipped`,
    whySkipped: "Hadoop skips names that start with _ or a dot. Rename a file to have it read.",
    whyOutput: "These folders hold the output of an earlier job. Drop one by itself to have it read.",
    leftOut: (count: number) => `${formatCount(count)} left out`,
    whyLeftOut: "You chose to run without these files.",
    bringBack: "Bring them back",
    decoded: (choice: string) =>
      choice.endsWith("+replace") ? "Bad bytes replaced" : `Read as ${choice.toUpperCase().replace("+", " and ")}`,
    decodedSeveral: (count: number) => `Read in ${count} encodings`,
    whyDecoded: "These files are not UTF-8, so they were read in the encoding that you chose.",
    replaced: "Bad bytes replaced",
    whyReplaced: "Bytes that could not be read became �. Words that held them are counted wrongly.",
    again: "Choose again",
    more: (count: number) => `and ${formatCount(count)} more`,
    memory: "Working in memory",
    whyMemory:
      "This window cannot keep temporary files on disk, so a large input may not fit. " +
      "For one, use a window that is not private, over https or on localhost.",
  },
  extracted: {
    label: "See the extracted text",
    labelWithGaps: (pages: number) => `See the extracted text (none on ${plural(pages, "page")})`,
    title: "Extracted text",
    explanation: "The job read this text, which was extracted from the document. Pictures and markup are not counted.",
    document: "Document",
    download: "Download the text",
    gaps: (pages: number, all: number) =>
      `No text was found on ${formatCount(pages)} of ${plural(all, "page")}. A scanned page needs text recognition (OCR) first.`,
    empty: "This document has no text.",
    shown: (shown: string, all: string) => `The first ${shown} of ${all}. The download has all of it.`,
  },
};
