package org.triptych.probe;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.triptych.formats.InputException;
import org.triptych.formats.Lines;
import org.triptych.steps.Location;

/** A job of one map, which says what Java it has. */
final class MapReduceProbe {
  private MapReduceProbe() {}

  static String run(Location folder)
      throws IOException, InterruptedException, ClassNotFoundException {
    folder.resolve("in.txt").write("probe");
    Job job = Job.getInstance(Location.hadoopSettings(), "probe");
    job.getConfiguration().setInt(Job.COMPLETION_POLL_INTERVAL_KEY, 500);
    job.setJarByClass(MapReduceProbe.class);
    job.setMapperClass(JavaOfTask.class);
    job.setNumReduceTasks(0);
    job.setMaxMapAttempts(1);
    FileInputFormat.addInputPath(job, folder.resolve("in.txt").path());
    FileOutputFormat.setOutputPath(job, folder.resolve("job").path());
    job.waitForCompletion(true);
    InputException.require(
        folder.resolve("job/_SUCCESS").exists(),
        "the MapReduce job "
            + job.getJobID()
            + " failed; 'yarn logs' has the cause, which is often a worker's Java that is not 17 or"
            + " 21");
    String java = Lines.all(folder.resolve("job").list().get(0).source()).get(0);
    return Probe.requireFit("a worker", java);
  }

  /** Needs no jar but its own. */
  static final class JavaOfTask extends Mapper<LongWritable, Text, Text, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(
          new Text(
              "Java " + Runtime.version().feature() + " in " + System.getProperty("java.home")),
          NullWritable.get());
    }
  }
}
