import type { HeapView } from "../../engine/inspect/codeView";
import { hadoopError } from "../../engine/problems";
import { ReduceTask } from "../../engine/reduce/reduceTask";
import type { Task } from "../../engine/task/task";
import type { Activation, LineListener, Need, Watch } from "../../languages/watch/Watch";
import { arrayBytes, weigh } from "../../languages/watch/weigh";

const OUT_OF_MEMORY = "java.lang.OutOfMemoryError: Java heap space";
/** Once the heap is half full, it is weighed this much more often. */
const CLOSER_LOOK = 8;

/** A reducer's current record and its look-ahead. Buffers have settings of their own, and are not counted. */
export function heldByHadoop(task: Task): HeapView["hadoop"] {
  const grouping = task instanceof ReduceTask ? task.grouping : null;
  if (!grouping) return { records: 0, bytes: 0 };
  const { keyLength, valueLength } = grouping.input.record ?? { keyLength: 0, valueLength: 0 };
  const records = Number(grouping.records > 0) + Number(grouping.hasMore);
  return { records, bytes: records * arrayBytes(keyLength + valueLength) };
}

/** Fails a task whose modelled heap passes its limit. It does so at the same line in every run. */
export class HeapLimit implements LineListener {
  /** The call that ran out of memory. */
  failedIn: Activation | null = null;
  private due = 0;
  private latest = { time: 0, used: 0 };

  constructor(
    private readonly task: Task,
    private readonly watch: Watch,
    private readonly limit: number,
  ) {}

  /** Steps count too, since one line may take in a whole group. */
  private timeAt(line: number): number {
    return line + this.task.steps.count;
  }

  need(line: number): Need {
    return this.timeAt(line) >= this.due ? "all" : "none";
  }

  onLine(line: number): void {
    // Code that catches the error meets it again at its next line.
    if (this.failedIn) throw hadoopError(OUT_OF_MEMORY);
    if (this.timeAt(line) < this.due) return;
    const { watch, limit } = this;
    const { bytes, effort } = watch.look(() => weigh(watch.roots(), watch.shapeOf));
    const used = bytes + heldByHadoop(this.task).bytes;
    if (used > limit) {
      this.failedIn = watch.current;
      throw hadoopError(OUT_OF_MEMORY);
    }
    // The more there is to weigh, the longer until the next time, so that the cost stays linear.
    const usual = 2 * used < limit ? effort : effort / CLOSER_LOOK;
    // But one line can make a large array, and a loop of those would fill the real heap meanwhile.
    const time = this.timeAt(line);
    const growth = (used - this.latest.used) / (time - this.latest.time);
    this.due = time + Math.floor(growth > 0 ? Math.min(usual, (2 * limit - used) / growth) : usual);
    this.latest = { time, used };
  }
}
