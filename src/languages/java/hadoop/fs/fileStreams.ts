import { unsigned } from "../../jdk/base/codecs";
import { checkRange, FileNotFoundException } from "../../jdk/base/exceptions";
import { ByteArrayOutputStream, OutputStream } from "../../jdk/io/OutputStream";
import type { ReadableFile } from "../../../fileSystem";
import type { Host } from "../base/host";
import { Path } from "./Path";

export function noSuchFile(path: Path): never {
  throw new FileNotFoundException(`File ${path.toString()} does not exist`);
}

export function openFile({ files, task }: Host, path: Path): ReadableFile {
  const { splitFile } = task ?? {};
  if (splitFile?.path === path.makeQualified().toString()) return splitFile;
  const file = files.open(path.spelling());
  if (file) return file;
  if (files.status(path.spelling())) throw new FileNotFoundException(`${path.toString()} (Is a directory)`);
  return noSuchFile(path);
}

/** What a task calls a file that it creates. It has nowhere to write but its job's output, so others go there too. */
export function nameInOutput(outputFolder: string, path: Path): string {
  const [folder, file] = [new Path(outputFolder), path].map((each) => each.makeQualified().path);
  return file.startsWith(`${folder}/`) ? file.slice(folder.length + 1) : path.getName();
}

export function createFile(host: Host, path: Path): OutputStream {
  const { task, files } = host;
  if (task) return new TaskStream(task.createFile(nameInOutput(task.outputFolder, path)));
  return new DriverStream((bytes) => files.write(path.spelling(), bytes));
}

class TaskStream extends OutputStream {
  constructor(private readonly file: { write(bytes: Uint8Array): void }) {
    super();
  }

  write(byte: number): void {
    this.file.write(Uint8Array.of(byte));
  }

  override writeRange(bytes: Int8Array, offset: number, length: number): void {
    checkRange(offset, length, bytes.length);
    this.file.write(unsigned(bytes, offset, length));
  }
}

/** A driver's file is there at once, and has its content when it is closed. */
class DriverStream extends ByteArrayOutputStream {
  constructor(private readonly save: (bytes: Uint8Array) => void) {
    super();
    this.close();
  }

  override close(): void {
    this.save(unsigned(this.buf).subarray(0, this.count));
  }
}
