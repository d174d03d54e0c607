import { baseName, type InputFile } from "../input/splits";
import { JobError } from "../problems";

/** From the closest down. A spreadsheet may have saved `products.tsv` as `Products.csv`. */
const LIKENESSES = [
  (path: string) => path,
  baseName,
  (path: string) =>
    baseName(path)
      .toLowerCase()
      .replace(/\.(tsv|csv|txt)$/, ".txt"),
];

/** The entries of `mapreduce.job.cache.files`, each `PATH` or `PATH#NAME`. */
export function listedSideFiles(list: string): { path: string; link: string }[] {
  const entries = list.split(",").filter((entry) => entry.trim() !== "");
  return entries.map((entry) => entry.trim().split("#")).map(([path, link = baseName(path)]) => ({ path, link }));
}

/** The files that such a list names, by the name that a job asks for. */
export function findSideFiles<File extends InputFile>(list: string, files: File[]): Map<string, File> {
  const found = new Map<string, File>();
  for (const { path, link } of listedSideFiles(list)) {
    const matches =
      LIKENESSES.map((like) => files.filter(({ name }) => like(name) === like(path))).find((some) => some.length > 0) ??
      [];
    if (matches.length === 0) throw new JobError({ code: "missingSideFile", name: path });
    if (matches.length > 1) throw new JobError({ code: "ambiguousSideFile", files: matches.map(({ name }) => name) });
    found.set(link, matches[0]);
  }
  return found;
}
