import { checkIndex, declare, JavaObject } from "../../../core";
import { ReflectionUtils } from "../../conf/ReflectionUtils";
import { Path } from "../../fs/Path";
import { hostOf } from "../../base/host";
import { NullWritable } from "../../io/NullWritable";
import type { InputFormat } from "../../mapreduce/InputFormat";
import type { JobContextImpl } from "../../mapreduce/JobContext";
import { SequenceWriter } from "../../sequence/SequenceWriter";
import type { Sampler } from "./samplers";
import { TotalOrderPartitioner } from "./TotalOrderPartitioner";

export class InputSampler extends JavaObject {
  static override java = declare(
    this,
    `class org.apache.hadoop.mapreduce.lib.partition.InputSampler<K, V>
      static <K, V> void writePartitionFile(Job job, InputSampler.Sampler<K, V> sampler) throws IOException, ClassNotFoundException, InterruptedException`,
  );

  static writePartitionFile(job: JobContextImpl, sampler: Sampler): void {
    const write = () => writeCuts(job, sampler);
    // The program's own code is handed the job, and may leave more behind than the file.
    if (sampler.getClass().program || job.getInputFormatClass().program) write();
    else hostOf(job.conf.jvm).prepareFiles(write);
  }
}

function writeCuts(job: JobContextImpl, sampler: Sampler): void {
  const { conf } = job;
  const format = ReflectionUtils.newInstance<InputFormat>(job.getInputFormatClass(), conf);
  const order = job.getSortComparator();
  const samples = sampler.getSample(format, job).sort((a, b) => order.compare(a, b));
  const file = new Path(TotalOrderPartitioner.getPartitionFile(conf));
  const writer = new SequenceWriter(null, conf, file, job.getMapOutputKeyClass(), NullWritable.java);
  const sampleAt = (at: number) => samples[checkIndex(at, samples.length)];
  const step = Math.fround(samples.length / job.getNumReduceTasks());
  for (let cut = 1, last = -1; cut < job.getNumReduceTasks(); cut++) {
    let at = Math.round(Math.fround(step * cut));
    while (last >= at && order.compare(sampleAt(last), sampleAt(at)) === 0) at++;
    writer.append(sampleAt((last = at)), NullWritable.get());
  }
  writer.close();
}
