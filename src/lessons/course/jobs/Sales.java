import java.io.*;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Sales {
  public static class MeanReducer
      extends Reducer<Text, IntWritable, Text, DoubleWritable> {
    public void reduce(Text fruit, Iterable<IntWritable> values, Context context)
        throws IOException, InterruptedException {
      int count = 0;
      for (IntWritable sold : values) count += 1;
      double sum = 0;
      for (IntWritable sold : values) sum += sold.get();
      context.write(fruit, new DoubleWritable(sum / count));
    }
  }

  public static class SaleMapper
      extends Mapper<Object, Text, Text, IntWritable> {
    public void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(" ");
      int sold = Integer.parseInt(fields[1]);
      context.write(new Text(fields[0]), new IntWritable(sold));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Sales.class);
    job.setMapperClass(SaleMapper.class);
    job.setReducerClass(MeanReducer.class);
    job.setMapOutputKeyClass(Text.class);
    job.setMapOutputValueClass(IntWritable.class);
    int last = args.length - 1;
    for (int i = 0; i < last; i++) {
      FileInputFormat.addInputPath(job, new Path(args[i]));
    }
    FileOutputFormat.setOutputPath(job, new Path(args[last]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
