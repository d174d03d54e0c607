import java.io.*;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class Median {
  public static class FareMapper
      extends Mapper<Object, Text, Text, IntWritable> {
    public void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(" ");
      int fare = Integer.parseInt(fields[1]);
      context.write(new Text(fields[0]), new IntWritable(fare));
    }
  }

  public static class MedianReducer
      extends Reducer<Text, IntWritable, Text, IntWritable> {
    public void reduce(Text city, Iterable<IntWritable> fares, Context context)
        throws IOException, InterruptedException {
      List<Integer> all = new ArrayList<>();
      for (IntWritable fare : fares) all.add(fare.get());
      Collections.sort(all);
      context.write(city, new IntWritable(all.get(all.size() / 2)));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Median.class);
    job.setMapperClass(FareMapper.class);
    job.setReducerClass(MedianReducer.class);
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
