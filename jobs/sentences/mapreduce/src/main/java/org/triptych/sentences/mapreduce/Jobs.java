package org.triptych.sentences.mapreduce;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.triptych.steps.Location;

/** What the three jobs have in common: text in, text out, one reducer. */
record Jobs(int maps, Map<String, String> extraSettings, List<Location> libraries) {
  /**
   * What Java's optimising compiler costs a task, with the profiling for it. It about halves the
   * time of the work.
   */
  private static final double OPTIMISER_SECONDS = 2;

  Jobs(int maps) {
    this(maps, Map.of(), List.of());
  }

  Jobs with(String key, String value) {
    return new Jobs(maps, Map.of(key, value), libraries);
  }

  /** A job whose input is divided among {@code maps} mappers. */
  Job create(String name, Location input, Location output) throws IOException {
    Configuration settings = Location.hadoopSettings();
    extraSettings.forEach(settings::set);
    // By default the client looks every five seconds, which would be most of a small job's time.
    // On a cluster, looking too often would take the master's time from the job.
    int poll = settings.get("mapreduce.framework.name", "local").equals("local") ? 20 : 500;
    settings.setInt(Job.COMPLETION_POLL_INTERVAL_KEY, poll);
    settings.setInt(Job.PROGRESS_MONITOR_POLL_INTERVAL_KEY, poll);
    // Each mapper clears a sort buffer of this size, and these write little.
    settings.setInt("mapreduce.task.io.sort.mb", 16);
    Job job = Job.getInstance(settings, name);
    job.setJarByClass(Jobs.class);
    for (Location jar : libraries) {
      job.addFileToClassPath(jar.path());
    }
    job.setNumReduceTasks(1);
    output.delete();
    FileInputFormat.addInputPath(job, input.path());
    FileOutputFormat.setOutputPath(job, output.path());
    long bytes = input.path().getFileSystem(settings).getContentSummary(input.path()).getLength();
    long splitSize = Math.max(1, (bytes + maps - 1) / maps);
    FileInputFormat.setMinInputSplitSize(job, splitSize);
    FileInputFormat.setMaxInputSplitSize(job, splitSize);
    return job;
  }

  /**
   * Spares the maps the optimising compiler if, at about these seconds for a byte of input, it
   * would not pay.
   */
  static void chooseCompiler(Job job, double secondsPerByte) {
    Configuration settings = job.getConfiguration();
    if (FileInputFormat.getMaxSplitSize(job) * secondsPerByte < OPTIMISER_SECONDS) {
      settings.set(
          Job.MAP_JAVA_OPTS,
          settings.get(Job.MAP_JAVA_OPTS, settings.get("mapred.child.java.opts", ""))
              + " -XX:TieredStopAtLevel=1");
    }
  }

  static void run(Job job) throws IOException, InterruptedException {
    try {
      job.submit();
      System.err.println("Running job: " + job.getJobID());
      // Without a history server, Hadoop reports every job that has ended as a success.
      if (!job.waitForCompletion(true)
          || !new Location(FileOutputFormat.getOutputPath(job)).resolve("_SUCCESS").exists()) {
        throw new IOException(
            "the MapReduce job \"" + job.getJobName() + "\" failed; its log has the task's error");
      }
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }

  /** The lines that a job wrote. */
  static List<String> output(Location folder) throws IOException {
    return folder.list().stream().flatMap(part -> Records.read(part).stream()).toList();
  }
}
