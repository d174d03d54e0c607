import type { RawRecord } from "../ifile/records";
import { hadoopError } from "../problems";
import type { StepCounter } from "../stepCounter";
import { Step } from "../steps";
import { copyBytes } from "../storage/bytes";
import type { LocalFile } from "../storage/disk";
import { PairSerializer } from "../task/pairSerializer";
import type { Task } from "../task/task";
import type { PairSink } from "../task/taskContext";
import { classNameOf } from "../writable/classNames";
import { describe } from "../writable/describe";
import type { EncodedText, Writable } from "../writable/writable";
import { hashPartition, ownPartitioner, type Partitioner } from "./partitioner";
import { RingBuffer } from "./ringBuffer";
import { Spiller } from "./spiller";
import type { Workspace } from "./workspace";

/** Where `writeHashed` leaves a key's hash. Only an array of over 64 bytes is compiled in as a constant. */
const hash = new Int32Array(32);

/** Hadoop's MapOutputBuffer.collect: checks a mapper's pair, partitions it, and serializes it into the ring. */
export class Collector implements PairSink {
  readonly ring: RingBuffer;
  readonly spiller: Spiller;
  /** Holds the pair that is on its way into the ring, while that takes more than one step. */
  readonly serializer: PairSerializer;
  /** That pair's partition, or -1 when there is no such pair. */
  pendingPartition = -1;
  /** The input line being mapped. A mapper that writes it whole has its bytes copied rather than encoded again. */
  line: EncodedText | undefined = undefined;
  private readonly keyType: Writable<unknown>;
  private readonly valueType: Writable<unknown>;
  private readonly reducers: number;
  private readonly partitioner: Partitioner | null;
  private readonly hashesKeys: boolean;
  private readonly steps: StepCounter;

  constructor(task: Task, output: LocalFile, workspace: Workspace) {
    const { job, config, steps } = task;
    this.spiller = new Spiller(task, output, workspace);
    this.ring = new RingBuffer(workspace.ring(config.ringBytes), config, steps, this.spiller);
    this.serializer = new PairSerializer(job.mapOutput);
    this.keyType = job.mapOutput.key;
    this.valueType = job.mapOutput.value;
    this.reducers = config.reducers | 0;
    this.partitioner = ownPartitioner(task);
    this.hashesKeys = config.reducers > 1 && this.partitioner === null;
    this.steps = steps;
  }

  get records(): number {
    return this.ring.records;
  }

  write(key: unknown, value: unknown): void {
    this.checkTypes(key, value);
    const partition = this.partitioner === null ? 0 : this.askPartitioner(key, value);
    const size = this.keyType.maxSize(key) + this.valueType.maxSize(value);
    if (this.ring.hasClearRoom(size)) this.writeInPlace(key, value, partition);
    else this.writeByCalls(key, value, partition);
  }

  /** No limit is near, so the pair can be serialized straight into the ring. */
  private writeInPlace(key: unknown, value: unknown, partition: number): void {
    const { ring, keyType, valueType, line } = this;
    const { kvbuffer, bufindex } = ring;
    const valstart = this.hashesKeys
      ? keyType.writeHashed(key, kvbuffer, bufindex, hash, line)
      : keyType.write(key, kvbuffer, bufindex, line);
    const valend = valueType.write(value, kvbuffer, valstart, line);
    if (this.hashesKeys) partition = hashPartition(hash[0], this.reducers);
    ring.storeInPlace(valstart, valend, partition);
    this.steps.take(Step.collect);
  }

  /** For a pair that may meet one of the ring's limits, or whose size only serializing it can tell. */
  private writeByCalls(key: unknown, value: unknown, partition: number): void {
    const { ring, serializer } = this;
    if (this.hashesKeys) partition = hashPartition(this.keyType.hashCode(key), this.reducers);
    const record = serializer.serializeByCalls(key, value);
    if (ring.hasClearRoom(record.keyLength + record.valueLength)) return this.copyInPlace(record, partition);
    this.pendingPartition = partition;
    ring.store(record, serializer.writes, partition);
    this.steps.take(Step.collect);
    this.pendingPartition = -1;
    ring.letSpillRun();
  }

  private copyInPlace({ key, keyLength, value, valueLength }: RawRecord, partition: number): void {
    const { ring } = this;
    const valstart = ring.bufindex + keyLength;
    copyBytes(key, 0, ring.kvbuffer, ring.bufindex, keyLength);
    copyBytes(value, 0, ring.kvbuffer, valstart, valueLength);
    ring.storeInPlace(valstart, valstart + valueLength, partition);
    this.steps.take(Step.collect);
  }

  private askPartitioner(key: unknown, value: unknown): number {
    const partition = this.partitioner!(key, value);
    // As in Hadoop, it runs before the pair is serialized, and may have changed it.
    this.checkTypes(key, value);
    return partition;
  }

  private checkTypes(key: unknown, value: unknown): void {
    if (!this.keyType.accepts(key)) throw mismatch("key", key, this.keyType);
    if (!this.valueType.accepts(value)) throw mismatch("value", value, this.valueType);
  }
}

function mismatch(side: string, value: unknown, type: Writable<unknown>): Error {
  const message = `Type mismatch in ${side} from map: expected ${type.className}, received ${classNameOf(value)}`;
  return hadoopError(message, describe(value));
}
