import { permutation } from "../../../../../engine/random";
import { declare, JavaObject } from "../../../core";
import { each } from "../../../jdk/base/Iterator";
import type { Writable } from "../../io/Writable";
import { WritableUtils } from "../../io/WritableUtils";
import { JobID, TaskAttemptID, TaskID, TaskType } from "../../mapreduce/ids";
import type { InputFormat } from "../../mapreduce/InputFormat";
import type { InputSplit } from "../../mapreduce/InputSplit";
import type { JobContextImpl } from "../../mapreduce/JobContext";
import { TaskAttemptContextImpl } from "../../mapreduce/TaskAttemptContext";

const OUTER = "org.apache.hadoop.mapreduce.lib.partition.InputSampler";
const GET_SAMPLE =
  "K[] getSample(mapreduce.InputFormat<K, V> format, Job job) throws IOException, InterruptedException";

function declaration(name: string, parameters: string): string {
  return `static class ${OUTER}$${name}<K, V> implements InputSampler.Sampler<K, V>
    ${name}(${parameters})
    ${name}(${parameters}, int maxSplitsSampled)
    ${GET_SAMPLE}`;
}

export abstract class Sampler extends JavaObject {
  static override java = declare(this, `interface ${OUTER}$Sampler<K, V>\n${GET_SAMPLE}`);
  abstract getSample(format: InputFormat, job: JobContextImpl): Writable[];
}

/** For each key of a split, a function that copies it. */
function* keysOf(format: InputFormat, split: InputSplit, { conf }: JobContextImpl): Generator<() => Writable> {
  const context = new TaskAttemptContextImpl(conf, new TaskAttemptID(new TaskID(new JobID(0), TaskType.MAP, 0)));
  const reader = format.createRecordReader(split, context);
  reader.initialize(split, context);
  const copy = () => WritableUtils.clone(reader.getCurrentKey() as Writable, conf);
  while (reader.nextKeyValue()) yield copy;
  reader.close();
}

export class SplitSampler extends Sampler {
  static override java = declare(this, declaration("SplitSampler", "int numSamples"));

  constructor(
    private readonly wanted: number,
    private readonly mostSplits = Infinity,
  ) {
    super();
  }

  getSample(format: InputFormat, job: JobContextImpl): Writable[] {
    const splits = [...each(format.getSplits(job))].slice(0, this.mostSplits);
    const samples: Writable[] = [];
    for (const [i, split] of splits.entries()) {
      const enough = (i + 1) * Math.floor(this.wanted / splits.length);
      for (const copy of keysOf(format, split, job)) if (samples.push(copy()) >= enough) break;
    }
    return samples;
  }
}

export class IntervalSampler extends Sampler {
  static override java = declare(this, declaration("IntervalSampler", "double frequency"));

  constructor(
    private readonly frequency: number,
    private readonly mostSplits = Infinity,
  ) {
    super();
  }

  getSample(format: InputFormat, job: JobContextImpl): Writable[] {
    const samples: Writable[] = [];
    let seen = 0;
    for (const split of [...each(format.getSplits(job))].slice(0, this.mostSplits)) {
      for (const copy of keysOf(format, split, job)) if (samples.length / ++seen < this.frequency) samples.push(copy());
    }
    return samples;
  }
}

export class RandomSampler extends Sampler {
  static override java = declare(this, declaration("RandomSampler", "double frequency, int numSamples"));

  constructor(
    private readonly frequency: number,
    private readonly wanted: number,
    private readonly mostSplits = Infinity,
  ) {
    super();
  }

  getSample(format: InputFormat, job: JobContextImpl): Writable[] {
    const { wanted } = this;
    let { frequency } = this;
    const random = () => job.conf.jvm.environment.random();
    const splits = [...each(format.getSplits(job))];
    const samples: Writable[] = [];
    for (const [i, split] of permutation(splits.length, random).entries()) {
      if (i >= this.mostSplits && samples.length >= wanted) break;
      for (const copy of keysOf(format, splits[split], job)) {
        if (random() > frequency) continue;
        const isFull = samples.length === wanted;
        samples[isFull ? Math.floor(random() * wanted) : samples.length] = copy();
        if (isFull) frequency *= (wanted - 1) / wanted;
      }
    }
    return samples;
  }
}
