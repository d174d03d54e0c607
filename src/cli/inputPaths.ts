import fs from "node:fs";
import path from "node:path";
import { hadoopError } from "../engine/problems";
import { pathRef } from "../runtime/node/fileStorage";
import type { UserFile } from "../runtime/run";

/** The files that the INPUT arguments name. A folder gives its files, less those that Hadoop hides. */
export function listInputs(paths: string[]): UserFile[] {
  return paths.flatMap((input) => {
    if (!fs.existsSync(input)) throw hadoopError(`Input path does not exist: ${input}`);
    if (!fs.statSync(input).isDirectory()) return [{ name: path.basename(input), data: pathRef(input) }];
    const names = fs.readdirSync(input).filter((name) => !/^[._]/.test(name));
    return listInputs(names.sort().map((name) => path.join(input, name)));
  });
}
