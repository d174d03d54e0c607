import java.io.*;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Mean {
  public static class PartCombiner
      extends Reducer<Text, Text, Text, Text> {
    public void reduce(Text name, Iterable<Text> parts, Context context)
        throws IOException, InterruptedException {
      double[] total = addUp(parts);
      double sum = total[0], n = total[1];
      context.write(name, new Text(sum / n + " " + 1));
    }
  }

  /** Each value is a sum and a count, with a space between them. */
  public static class MarkMapper
      extends Mapper<Object, Text, Text, Text> {
    public void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(" ");
      context.write(new Text(fields[0]), new Text(fields[1] + " " + 1));
    }
  }

  public static class MeanReducer
      extends Reducer<Text, Text, Text, DoubleWritable> {
    public void reduce(Text name, Iterable<Text> parts, Context context)
        throws IOException, InterruptedException {
      double[] total = addUp(parts);
      context.write(name, new DoubleWritable(total[0] / total[1]));
    }
  }

  static double[] addUp(Iterable<Text> parts) {
    double[] total = new double[2];
    for (Text part : parts) {
      String[] fields = part.toString().split(" ");
      total[0] += Double.parseDouble(fields[0]);
      total[1] += Double.parseDouble(fields[1]);
    }
    return total;
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Mean.class);
    job.setMapperClass(MarkMapper.class);
    job.setCombinerClass(PartCombiner.class);
    job.setReducerClass(MeanReducer.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(Text.class);
    int last = args.length - 1;
    for (int i = 0; i < last; i++) {
      FileInputFormat.addInputPath(job, new Path(args[i]));
    }
    FileOutputFormat.setOutputPath(job, new Path(args[last]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
