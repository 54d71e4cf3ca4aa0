package org.triptych.sentences.mapreduce;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.triptych.formats.Workers;
import org.triptych.sentences.Kernel;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.steps.HeldNodes;
import org.triptych.steps.Location;
import org.triptych.steps.ModelCheck;
import org.triptych.steps.Stopwatch;

/** Has every worker take part in a {@link ModelCheck} with the paper's kernel. */
record ModelCheckJob(LexiconChoice lexicon, Jobs jobs, HeldNodes nodes) {
  private static final String FOLDER = "triptych.sentences.check.folder";
  private static final String WINDOW = "triptych.sentences.check.window";

  ModelCheck.Result run(String query, List<String> sample, double window, Location work)
      throws Exception {
    List<String> records = Stream.concat(Stream.of(query), sample.stream()).toList();
    Records.write(work.resolve("records.txt"), records);
    Records.write(work.resolve("workers.txt"), Collections.nCopies(nodes.count() - 1, "worker"));
    Job job = jobs.create("check the model", work.resolve("workers.txt"), work.resolve("nothing"));
    lexicon.storeIn(job.getConfiguration());
    job.getConfiguration().set(FOLDER, work.toString());
    job.getConfiguration().setDouble(WINDOW, window);
    // A map that asks for all the cores has its node to itself.
    job.getConfiguration().setInt("mapreduce.map.cpu.vcores", nodes.cores());
    job.setInputFormatClass(org.apache.hadoop.mapreduce.lib.input.NLineInputFormat.class);
    job.setMapperClass(Participant.class);
    job.setNumReduceTasks(0);
    ModelCheck.Result result =
        check(job.getConfiguration())
            .lead(nodes, kernel(lexicon.load(), records), () -> Jobs.run(job));
    work.delete();
    return result;
  }

  private static ModelCheck check(Configuration job) {
    return new ModelCheck(job.get(FOLDER) + "/meeting", job.getDouble(WINDOW, 1));
  }

  /** The first record is the query. */
  private static Stopwatch.Work kernel(Lexicon words, List<String> records) {
    Kernel kernel =
        Kernel.Kind.DIRECT.over(
            Records.toKeywords(records.subList(1, records.size())), words, Workers.ONE);
    return () -> kernel.scores(Records.keywords(records.get(0)));
  }

  /** One worker's part. */
  static final class Participant extends Mapper<LongWritable, Text, Text, Text> {
    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException {
      Configuration job = context.getConfiguration();
      try {
        check(job)
            .join(
                System.getenv().getOrDefault("NM_HOST", "local"),
                kernel(
                    LexiconChoice.from(job).load(),
                    Records.read(new Location(job.get(FOLDER)).resolve("records.txt"))));
      } catch (Exception e) {
        throw new IOException(e);
      }
    }
  }
}
