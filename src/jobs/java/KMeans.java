import java.io.BufferedReader;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/**
 * Gathers points round K centres. The driver runs a job for each
 * round, and reads a counter to learn when the centres have settled.
 */
public class KMeans {
  static final int K = 3;
  static final int MOST_ROUNDS = 20;

  /** The centres, as in "1.5 2;7 0.25", for every map to read. */
  static final String CENTRES = "kmeans.centres";

  /** A point as "x y", with no ".0" after a whole number. */
  static String name(double x, double y) {
    return (x + " " + y).replaceAll("\\.0\\b", "");
  }

  static double[] parse(String point) {
    String[] fields = point.trim().split("\\s+");
    return new double[] {
      Double.parseDouble(fields[0]), Double.parseDouble(fields[1])
    };
  }

  /**
   * The first centres are the K points with the lowest hashes: as good
   * as random, and the same however the input is split.
   */
  public static class HashMapper
      extends Mapper<LongWritable, Text, IntWritable, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (line.toString().trim().isEmpty()) return;
      double[] point = parse(line.toString());
      Text name = new Text(name(point[0], point[1]));
      context.write(new IntWritable(name.hashCode() * 0x9e3779b1), name);
    }
  }

  public static class PickReducer
      extends Reducer<IntWritable, Text, Text, NullWritable> {
    private int picked = 0;

    @Override
    protected void reduce(
        IntWritable hash, Iterable<Text> points, Context context)
        throws IOException, InterruptedException {
      Set<String> different = new TreeSet<>();
      for (Text point : points) different.add(point.toString());
      for (String point : different) {
        if (picked == K) return;
        picked++;
        context.write(new Text(point), NullWritable.get());
      }
    }
  }

  /** Sums are in whole millionths, which any order adds up alike. */
  public static class Sum implements Writable {
    long x;
    long y;
    int points;

    @Override
    public void write(DataOutput out) throws IOException {
      out.writeLong(x);
      out.writeLong(y);
      out.writeInt(points);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
      x = in.readLong();
      y = in.readLong();
      points = in.readInt();
    }

    @Override
    public String toString() {
      return x + "\t" + y + "\t" + points;
    }
  }

  static Sum add(Iterable<Sum> sums) {
    Sum total = new Sum();
    for (Sum sum : sums) {
      total.x += sum.x;
      total.y += sum.y;
      total.points += sum.points;
    }
    return total;
  }

  /** Each point goes to the nearest centre... */
  public static class NearestMapper
      extends Mapper<LongWritable, Text, Text, Sum> {
    private final List<double[]> places = new ArrayList<>();
    private final Sum one = new Sum();
    private String[] centres;

    @Override
    protected void setup(Context context) {
      centres = context.getConfiguration().get(CENTRES).split(";");
      for (String centre : centres) places.add(parse(centre));
    }

    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      if (line.toString().trim().isEmpty()) return;
      double[] point = parse(line.toString());
      int nearest = 0;
      double least = Double.POSITIVE_INFINITY;
      for (int i = 0; i < centres.length; i++) {
        double[] place = places.get(i);
        double dx = point[0] - place[0];
        double dy = point[1] - place[1];
        // The square of the distance orders the centres just as well.
        double far = dx * dx + dy * dy;
        if (far < least) {
          least = far;
          nearest = i;
        }
      }
      one.x = Math.round(point[0] * 1e6);
      one.y = Math.round(point[1] * 1e6);
      one.points = 1;
      context.write(new Text(centres[nearest]), one);
    }
  }

  public static class AddCombiner extends Reducer<Text, Sum, Text, Sum> {
    @Override
    protected void reduce(
        Text centre, Iterable<Sum> sums, Context context)
        throws IOException, InterruptedException {
      context.write(centre, add(sums));
    }
  }

  /** ...and each centre moves to the mean of its points. */
  public static class MoveReducer
      extends Reducer<Text, Sum, Text, IntWritable> {
    @Override
    protected void reduce(
        Text centre, Iterable<Sum> sums, Context context)
        throws IOException, InterruptedException {
      Sum total = add(sums);
      double x = Math.round((double) total.x / total.points) / 1e6;
      double y = Math.round((double) total.y / total.points) / 1e6;
      Text moved = new Text(name(x, y));
      if (!moved.equals(centre)) {
        context.getCounter("K-means", "Moved").increment(1);
      }
      context.write(moved, new IntWritable(total.points));
    }
  }

  static Job newJob(Path input, Path output) throws IOException {
    Job job = Job.getInstance(new Configuration(), "kmeans");
    job.setJarByClass(KMeans.class);
    // With one reducer, the driver has one part file to read.
    job.setNumReduceTasks(1);
    job.setOutputKeyClass(Text.class);
    FileInputFormat.addInputPath(job, input);
    FileOutputFormat.setOutputPath(job, output);
    return job;
  }

  /** Runs one round, and tells how many centres moved. */
  static long round(Path input, Path output, String centres)
      throws Exception {
    Job job = newJob(input, output);
    job.getConfiguration().set(CENTRES, centres);
    job.setMapperClass(NearestMapper.class);
    job.setCombinerClass(AddCombiner.class);
    job.setReducerClass(MoveReducer.class);
    job.setMapOutputValueClass(Sum.class);
    job.setOutputValueClass(IntWritable.class);
    if (!job.waitForCompletion(true)) System.exit(1);
    return job.getCounters().findCounter("K-means", "Moved").getValue();
  }

  static String readCentres(FileSystem fs, Path output)
      throws IOException {
    Set<String> centres = new TreeSet<>();
    Path part = new Path(output, "part-r-00000");
    try (BufferedReader reader =
        new BufferedReader(
            new InputStreamReader(
                fs.open(part), StandardCharsets.UTF_8))) {
      String line;
      while ((line = reader.readLine()) != null) {
        centres.add(line.split("\t")[0]);
      }
    }
    return String.join(";", centres);
  }

  public static void main(String[] args) throws Exception {
    Path input = new Path(args[0]);
    Path scratch = new Path(args[1] + "-rounds");
    FileSystem fs = scratch.getFileSystem(new Configuration());

    Path picked = new Path(scratch, "0");
    Job pick = newJob(input, picked);
    pick.setMapperClass(HashMapper.class);
    pick.setReducerClass(PickReducer.class);
    pick.setMapOutputKeyClass(IntWritable.class);
    pick.setMapOutputValueClass(Text.class);
    pick.setOutputValueClass(NullWritable.class);
    if (!pick.waitForCompletion(true)) System.exit(1);

    String centres = readCentres(fs, picked);
    for (int number = 1; number <= MOST_ROUNDS; number++) {
      Path output = new Path(scratch, String.valueOf(number));
      long moved = round(input, output, centres);
      System.out.printf(
          "Round %d: %d of %d centres moved%n", number, moved, K);
      centres = readCentres(fs, output);
      if (moved == 0) break;
    }
    round(input, new Path(args[1]), centres);
    fs.delete(scratch, true);
  }
}
