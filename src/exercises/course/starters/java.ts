import { type Sketch, WRITABLES } from "./sketch";

const IMPORTS = `import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;
`;

function mapper(name: string, [keyType, key, value]: string[], written: string, body: string[]): string {
  return `  public static class ${name}Mapper
      extends Mapper<${keyType}, Text, Text, ${written}> {
    @Override
    protected void map(${keyType} ${key}, Text ${value}, Context context)
        throws IOException, InterruptedException {
      ${body.join("\n      ")}
    }
  }
`;
}

function reducer(name: string, value: string, result: string, gap: string): string {
  return `  public static class ${name}Reducer
      extends Reducer<Text, ${value}, Text, ${result}> {
    @Override
    protected void reduce(
        Text key, Iterable<${value}> values, Context context)
        throws IOException, InterruptedException {
      // TODO: ${gap}
    }
  }
`;
}

function loneDriver(name: string, value: string, result: string): string {
  return `  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance(new Configuration());
    job.setJarByClass(${name}.class);
    job.setMapperClass(MyMapper.class);
    job.setReducerClass(MyReducer.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(${value}.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(${result}.class);
    int last = args.length - 1;
    for (int i = 0; i < last; i++) {
      FileInputFormat.addInputPath(job, new Path(args[i]));
    }
    FileOutputFormat.setOutputPath(job, new Path(args[last]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
`;
}

function chainDriver(name: string, runs: number): string {
  return `  static Job newJob(String input, String output) throws IOException {
    Job job = Job.getInstance(new Configuration());
    job.setJarByClass(${name}.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    FileInputFormat.addInputPath(job, new Path(input));
    FileOutputFormat.setOutputPath(job, new Path(output));
    return job;
  }

  public static void main(String[] args) throws Exception {
    Job first = newJob(args[0], "step0");
    first.setMapperClass(MyMapper.class);
    first.setReducerClass(MyReducer.class);
    if (!first.waitForCompletion(true)) System.exit(1);

    int steps = ${runs};
    for (int step = 1; step <= steps; step++) {
      String output = step == steps ? args[1] : "step" + step;
      Job next = newJob("step" + (step - 1), output);
      next.setInputFormatClass(KeyValueTextInputFormat.class);
      next.setMapperClass(NextMapper.class);
      next.setReducerClass(NextReducer.class);
      if (!next.waitForCompletion(true)) System.exit(1);
    }
  }
`;
}

export function javaStarter({ name, fields, map, reduce, value, result = value, next }: Sketch): string {
  const cut = fields ? [`// ${fields}`, 'String[] fields = line.toString().split("\\t");'] : [];
  const members = [
    mapper("My", ["LongWritable", "offset", "line"], WRITABLES[value], [...cut, `// TODO: ${map}`]),
    reducer("My", WRITABLES[value], WRITABLES[result], reduce),
    ...(next
      ? [
          mapper("Next", ["Text", "key", "rest"], "Text", [`// TODO: ${next.map}`]),
          reducer("Next", "Text", "Text", next.reduce),
          chainDriver(name, next.runs),
        ]
      : [loneDriver(name, WRITABLES[value], WRITABLES[result])]),
  ];
  return `${IMPORTS}\npublic class ${name} {\n${members.join("\n")}}\n`;
}
