import type { GalleryJob } from "./titles";

export interface CatalogEntry {
  /** The job is `NAME.job.ts`. */
  name: GalleryJob;
  /** Files in `samples/`. */
  sample: string[];
}

export const DEFAULT_JOB = "words";

export const CATALOG: CatalogEntry[] = [
  // Counting
  { name: "words", sample: ["river.txt"] },
  { name: "wordcount", sample: ["river.txt"] },
  { name: "lines", sample: ["river.txt"] },
  // Summaries and filters
  { name: "maxtemperature", sample: ["temperatures.tsv"] },
  { name: "average", sample: ["scores.tsv"] },
  { name: "traffic", sample: ["traffic.tsv"] },
  { name: "distinct", sample: ["visits.txt"] },
  { name: "cleanlog", sample: ["access.log"] },
  // Sorting
  { name: "sortnumbers", sample: ["numbers.txt"] },
  { name: "totalsort", sample: ["numbers.txt"] },
  { name: "rank", sample: ["numbers.txt"] },
  { name: "topn", sample: ["scores.tsv"] },
  { name: "toporders", sample: ["orders.tsv"] },
  // Text
  { name: "invertedindex", sample: ["deer.txt", "bear.txt", "lake.txt"] },
  { name: "pairs", sample: ["river.txt"] },
  { name: "stripes", sample: ["river.txt"] },
  // Joins and graphs
  { name: "reducejoin", sample: ["products.tsv", "sales.tsv"] },
  { name: "mapjoin", sample: ["products.tsv", "sales.tsv"] },
  { name: "grandparents", sample: ["family.tsv"] },
  { name: "commonfriends", sample: ["friends.txt"] },
  { name: "pagerank", sample: ["links.tsv"] },
  { name: "kmeans", sample: ["points.tsv"] },
];

/** Undefined if the gallery has no job of this name. */
export function catalogEntry(job: string): CatalogEntry | undefined {
  return CATALOG.find(({ name }) => name === job);
}
