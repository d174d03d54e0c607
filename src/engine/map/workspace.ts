import { Bytes } from "../storage/bytes";
import { FastSorter } from "./sort/fast/fastSorter";
import { specimens } from "./specimens";

/** The large arrays of a worker, kept from task to task: touching fresh memory costs more than filling it. */
export class Workspace {
  readonly specimens = specimens();
  private fastSorter: FastSorter | undefined;
  private ringBytes = new Bytes(0);

  get sorter(): FastSorter {
    return (this.fastSorter ??= new FastSorter());
  }

  /** The ring's array. Its old contents are never read. */
  ring(size: number): Bytes {
    if (this.ringBytes.u8.length !== size) this.ringBytes = new Bytes(size);
    return this.ringBytes;
  }
}
