import { tokens } from "../../../../engine/text/tokens";
import { cast, declare, long, type Long } from "../../core";
import type { JavaIterator } from "../../jdk/base/Iterator";
import { LongWritable } from "../io/primitives/LongWritable";
import { Text } from "../io/Text";
import { HashPartitioner } from "../lib/partition/HashPartitioner";
import type { OutputCollector } from "./interfaces";
import { MapReduceBase } from "./MapReduceBase";

const declaration = (name: string, variables: string, parent: string) =>
  `class org.apache.hadoop.mapred.lib.${name}<${variables}> extends MapReduceBase implements ${parent}\n${name}()`;

export class IdentityMapper extends MapReduceBase {
  static override java = declare(this, declaration("IdentityMapper", "K, V", "mapred.Mapper<K, V, K, V>"));

  map(key: unknown, value: unknown, output: OutputCollector): void {
    output.collect(key, value);
  }
}

export class OldInverseMapper extends MapReduceBase {
  static override java = declare(this, declaration("InverseMapper", "K, V", "mapred.Mapper<K, V, V, K>"));

  map(key: unknown, value: unknown, output: OutputCollector): void {
    output.collect(value, key);
  }
}

export class TokenCountMapper extends MapReduceBase {
  static override java = declare(
    this,
    declaration("TokenCountMapper", "K", "mapred.Mapper<K, Text, Text, LongWritable>"),
  );

  map(_key: unknown, line: Text, output: OutputCollector): void {
    for (const token of tokens(line.toString())) {
      output.collect(new Text(token), new LongWritable(1));
    }
  }
}

export class IdentityReducer extends MapReduceBase {
  static override java = declare(this, declaration("IdentityReducer", "K, V", "mapred.Reducer<K, V, K, V>"));

  reduce(key: unknown, values: JavaIterator<unknown>, output: OutputCollector): void {
    while (values.hasNext()) output.collect(key, values.next());
  }
}

export class OldLongSumReducer extends MapReduceBase {
  static override java = declare(
    this,
    declaration("LongSumReducer", "K", "mapred.Reducer<K, LongWritable, K, LongWritable>"),
  );

  reduce(key: unknown, values: JavaIterator<unknown>, output: OutputCollector): void {
    let sum: Long = 0;
    while (values.hasNext()) sum = long.add(sum, cast<LongWritable>(values.next(), LongWritable.java).get());
    output.collect(key, new LongWritable(sum));
  }
}

export class OldHashPartitioner extends HashPartitioner {
  static override java = declare(
    this,
    `class org.apache.hadoop.mapred.lib.HashPartitioner<K, V> implements mapred.Partitioner<K, V>
      HashPartitioner()
      void configure(JobConf job)
      int getPartition(K key, V value, int numReduceTasks)`,
  );

  configure(): void {}
}
