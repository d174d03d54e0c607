import java.io.*;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.*;

public class HottestFirst {
  public static class KeyPartitioner extends Partitioner<Key, IntWritable> {
    public int getPartition(Key key, IntWritable value, int reducers) {
      return (key.year + key.temp) % reducers;
    }
  }

  public static class Key implements WritableComparable<Key> {
    int year, temp;

    public void write(DataOutput out) throws IOException {
      out.writeInt(year);
      out.writeInt(temp);
    }

    public void readFields(DataInput in) throws IOException {
      year = in.readInt();
      temp = in.readInt();
    }

    public int compareTo(Key other) {
      return year != other.year ? year - other.year : other.temp - temp;
    }

    public String toString() {
      return year + " " + temp;
    }
  }

  public static class SameYear extends WritableComparator {
    public SameYear() {
      super(Key.class, true);
    }

    public int compare(WritableComparable a, WritableComparable b) {
      return ((Key) a).year - ((Key) b).year;
    }
  }

  public static class KeyMapper
      extends Mapper<Object, Text, Key, IntWritable> {
    public void map(Object offset, Text line, Context context)
        throws IOException, InterruptedException {
      String[] fields = line.toString().split(" ");
      Key key = new Key();
      key.year = Integer.parseInt(fields[0]);
      key.temp = Integer.parseInt(fields[1]);
      context.write(key, new IntWritable(key.temp));
    }
  }

  public static class YearReducer
      extends Reducer<Key, IntWritable, IntWritable, Text> {
    public void reduce(Key key, Iterable<IntWritable> temps, Context context)
        throws IOException, InterruptedException {
      StringJoiner all = new StringJoiner(" ");
      for (IntWritable temp : temps) all.add(temp.toString());
      context.write(new IntWritable(key.year), new Text(all.toString()));
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(HottestFirst.class);
    job.setMapperClass(KeyMapper.class);
    job.setPartitionerClass(KeyPartitioner.class);
    job.setGroupingComparatorClass(SameYear.class);
    job.setReducerClass(YearReducer.class);
    job.setMapOutputKeyClass(Key.class);
    job.setMapOutputValueClass(IntWritable.class);
    int last = args.length - 1;
    for (int i = 0; i < last; i++) {
      FileInputFormat.addInputPath(job, new Path(args[i]));
    }
    FileOutputFormat.setOutputPath(job, new Path(args[last]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}
