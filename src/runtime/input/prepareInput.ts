import { Gunzip } from "fflate";
import { PlainFile, readChunks } from "../../engine/io/disk";
import { ProblemError } from "../../engine/problems";
import { RunError } from "../problems";
import type { StoredInput, UserFile } from "../run";
import type { Tools } from "../worker/tools";

/** Unpacks a gzip file into the run's folder. As in Hadoop, it stays one split of its packed length. */
export async function prepareInput({ name, data }: UserFile, tools: Tools): Promise<StoredInput> {
  const unpacked = await tools.create("input");
  const file = new PlainFile(unpacked);
  const gunzip = new Gunzip((bytes) => file.append(bytes));
  try {
    for await (const chunk of readChunks(tools.open(data, name))) gunzip.push(chunk);
    gunzip.push(new Uint8Array(0), true);
  } catch (error) {
    throw error instanceof ProblemError ? error : new RunError({ code: "damagedArchive", file: name });
  }
  return { name, size: data.size, splittable: false, data: await unpacked.commit() };
}
