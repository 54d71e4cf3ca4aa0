package org.triptych.sentences.mapreduce;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.triptych.sentences.Kernel;
import org.triptych.steps.Location;

/** Pass 1: scores every {@code id||sentence} record against each query. */
record ScorePass(LexiconChoice lexicon, Scorer scorer, Jobs jobs) {
  private static final String QUERIES = "triptych.sentences.queries";
  private static final String KERNEL = "triptych.sentences.kernel";
  private static final String CLOSEST_ONLY = "triptych.sentences.closest";

  /** For a byte of the sentences and one of the queries, with the slower kernel. */
  private static final double SECONDS_PER_BYTE_PAIR = 6e-9;

  ScorePass(LexiconChoice lexicon, Kernel.Kind kernel, Jobs jobs) {
    this(lexicon, new Scorer(kernel, false), jobs);
  }

  void run(Location queries, Location sentences, Location scores)
      throws IOException, InterruptedException {
    Job job = jobs.create("score sentences", sentences, scores);
    lexicon.storeIn(job.getConfiguration());
    job.getConfiguration().set(QUERIES, queries.toString());
    job.getConfiguration().setEnum(KERNEL, scorer.kernel());
    job.getConfiguration().setBoolean(CLOSEST_ONLY, scorer.closestOnly());
    job.setMapperClass(ScoreMapper.class);
    job.setReducerClass(ScoreWriter.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(Text.class);
    Jobs.chooseCompiler(
        job,
        SECONDS_PER_BYTE_PAIR
            * queries
                .path()
                .getFileSystem(job.getConfiguration())
                .getFileStatus(queries.path())
                .getLen());
    Jobs.run(job);
  }

  /** Hands its records to the kernel in batches, and emits each score under the sentence's id. */
  static final class ScoreMapper extends Mapper<LongWritable, Text, Text, Text> {
    private static final int BATCH = 20_000;

    private final List<String> batch = new ArrayList<>();

    @Override
    protected void map(LongWritable offset, Text record, Context context)
        throws IOException, InterruptedException {
      batch.add(record.toString());
      if (batch.size() == BATCH) {
        score(context);
      }
    }

    @Override
    protected void cleanup(Context context) throws IOException, InterruptedException {
      score(context);
    }

    private void score(Context context) throws IOException, InterruptedException {
      Configuration job = context.getConfiguration();
      Iterator<Scored> scores =
          new Scorer(job.getEnum(KERNEL, Kernel.Kind.FAST), job.getBoolean(CLOSEST_ONLY, false))
              .scores(
                  LexiconChoice.from(job).load(),
                  Records.read(new Location(job.get(QUERIES))),
                  batch)
              .iterator();
      while (scores.hasNext()) {
        Scored scored = scores.next();
        context.write(new Text(scored.id()), new Text(scored.line()));
      }
      System.err.println(
          "Scored "
              + batch.size()
              + " sentences on "
              + System.getenv().getOrDefault("NM_HOST", "this machine"));
      batch.clear();
    }
  }

  /** Writes the score lines. */
  static final class ScoreWriter extends Reducer<Text, Text, Text, NullWritable> {
    @Override
    protected void reduce(Text id, Iterable<Text> lines, Context context)
        throws IOException, InterruptedException {
      for (Text line : lines) {
        context.write(line, NullWritable.get());
      }
    }
  }
}
