import { IFileWriter } from "./ifileWriter";
import { ZlibWriter } from "./zlibWriter";

export function newWriter(compress: boolean): IFileWriter {
  return compress ? new ZlibWriter() : new IFileWriter();
}
