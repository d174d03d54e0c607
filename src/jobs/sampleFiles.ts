import type { UserFile } from "../runtime/run";
import { catalogEntry } from "./catalog";

const samples = import.meta.glob<string>("./samples/*", { query: "?raw", import: "default", eager: true });

export async function loadSample(job: string): Promise<UserFile[]> {
  return catalogEntry(job)!.sample.map((name) => ({ name, data: new Blob([samples[`./samples/${name}`]]) }));
}
