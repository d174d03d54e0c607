import { SETTINGS } from "../../../../engine/config/settings";
import { formatName, type InputFormat } from "../../../../engine/input/formats";
import type { MapContext } from "../../../../engine/job/context";
import type { Job } from "../../../../engine/job/defineJob";
import type { JavaClass } from "../../core";
import { overrides } from "../base/overrides";
import { LongWritable } from "../io/primitives/LongWritable";
import { Text } from "../io/Text";
import type { InputSplit } from "../mapreduce/InputSplit";
import { Mapper, MapperContext, type SplitSource } from "../mapreduce/Mapper";
import { type Box, boxed } from "./borders";
import { classFor } from "./classFor";
import { splitOf } from "./input";
import type { JavaTask } from "./JavaTask";
import { checkCollector } from "./order";
import { openPart, type PartSink } from "./output";
import { SharedStatics } from "./SharedStatics";
import { FROM_MAP, ShuffleSink } from "./sinks";

/** A map's records as Java's objects. Those of the engine's own formats are loaded into two that are reused. */
class Records implements SplitSource {
  key: unknown = null;
  value: unknown = null;
  private readonly keyBox: Box | null = null;
  private readonly line: Text | null = null;
  /** Lines may have bytes that are not UTF-8, which the engine's strings have lost. */
  private readonly keepsBadBytes: boolean;
  /** A split of several files is a different one of them as the map goes on. */
  private readonly splitMoves: boolean;

  constructor(
    private readonly task: JavaTask,
    private readonly engine: MapContext,
    format: InputFormat,
  ) {
    const name = formatName(format);
    if (name !== "own") [this.keyBox, this.line] = [name === "keyValue" ? new Text() : new LongWritable(), new Text()];
    this.keepsBadBytes =
      name !== "own" && name !== "keyValue" && task.job.conf.getBoolean(SETTINGS.replaceBadBytes.key, false);
    this.splitMoves = name === "combine";
  }

  get split(): InputSplit | null {
    return this.splitMoves ? splitOf(this.task, this.engine.split) : this.task.split;
  }

  load(key: unknown, value: unknown): void {
    const isLossy = this.keepsBadBytes && (value as string).includes("\ufffd");
    this.key = boxed(this.keyBox, key);
    this.value = boxed(this.line, isLossy ? this.engine.lineBytes() : value);
  }

  nextKeyValue(): boolean {
    const { engine } = this;
    if (!engine.nextKeyValue()) return false;
    this.load(engine.currentKey, engine.currentValue);
    return true;
  }
}

class Attempt {
  protected mapper!: Mapper;
  protected records!: Records;
  protected context!: MapperContext;
  private sink!: PartSink;
  private statics!: SharedStatics;

  constructor(
    private readonly task: JavaTask,
    private readonly type: JavaClass,
    private readonly format: InputFormat,
  ) {}

  protected begin(engine: MapContext): void {
    const { task, type, format } = this;
    const { job } = task;
    task.enter(engine);
    task.split = splitOf(task, engine.split);
    this.statics = new SharedStatics(job.conf.jvm, type);
    this.mapper = job.newMapper(type);
    const hasReducers = job.context.getNumReduceTasks() > 0;
    if (hasReducers) checkCollector(job);
    this.sink = hasReducers ? new ShuffleSink(job, engine, FROM_MAP) : openPart(task, engine);
    this.records = new Records(task, engine, format);
    this.context = new MapperContext(job.conf, task.context.attempt, this.records, this.sink);
  }

  protected end(): void {
    this.sink.close?.();
    this.statics.check();
  }
}

class OwnLoop extends Attempt {
  run(engine: MapContext): void {
    this.begin(engine);
    this.mapper.run(this.context);
    this.end();
  }
}

class UsualLoop extends Attempt {
  setup(engine: MapContext): void {
    this.begin(engine);
    this.mapper.setup(this.context);
  }

  map(key: unknown, value: unknown): void {
    const { records } = this;
    records.load(key, value);
    this.mapper.map(records.key, records.value, this.context);
  }

  cleanup(): void {
    this.mapper.cleanup(this.context);
    this.end();
  }
}

/** The engine's mapper for one of Java's. */
export function mapperFor(task: JavaTask, type: JavaClass, format: InputFormat): Job["map"] {
  const Loop = !task.job.isOld && overrides(type, Mapper, "run") ? OwnLoop : UsualLoop;
  return classFor<OwnLoop | UsualLoop>(() => new Loop(task, type, format));
}
