import { tokens } from "../../../../../engine/text/tokens";
import { declare } from "../../../core";
import { Pattern } from "../../../jdk/regex/Pattern";
import { IntWritable } from "../../io/primitives/IntWritable";
import { LongWritable } from "../../io/primitives/LongWritable";
import { Text } from "../../io/Text";
import { Mapper, type MapperContext } from "../../mapreduce/Mapper";

export class InverseMapper extends Mapper {
  static override java = declare(
    this,
    `class org.apache.hadoop.mapreduce.lib.map.InverseMapper<K, V> extends mapreduce.Mapper<K, V, V, K>
      InverseMapper()`,
  );

  override map(key: unknown, value: unknown, context: MapperContext): void {
    context.write(value, key);
  }
}

export class TokenCounterMapper extends Mapper {
  static override java = declare(
    this,
    `class org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper extends mapreduce.Mapper<Object, Text, Text, IntWritable>
      TokenCounterMapper()`,
  );
  private readonly word = new Text();
  private readonly one = new IntWritable(1);

  override map(_key: unknown, line: Text, context: MapperContext): void {
    for (const token of tokens(line.toString())) {
      this.word.set(token);
      context.write(this.word, this.one);
    }
  }
}

export class RegexMapper extends Mapper {
  static override java = declare(
    this,
    `class org.apache.hadoop.mapreduce.lib.map.RegexMapper<K> extends mapreduce.Mapper<K, Text, Text, LongWritable>
      static final String PATTERN, GROUP
      RegexMapper()`,
  );
  static readonly PATTERN = "mapreduce.mapper.regex";
  static readonly GROUP = "mapreduce.mapper.regexmapper..group";
  private pattern!: Pattern;
  private group = 0;

  override setup({ conf }: MapperContext): void {
    this.pattern = Pattern.compile(conf.get(RegexMapper.PATTERN)!);
    this.group = conf.getInt(RegexMapper.GROUP, 0);
  }

  override map(_key: unknown, line: Text, context: MapperContext): void {
    for (const matcher = this.pattern.matcher(line.toString()); matcher.find();) {
      context.write(new Text(matcher.group(this.group)!), new LongWritable(1));
    }
  }
}
