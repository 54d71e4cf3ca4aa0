package org.triptych.sentences.mapreduce;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.triptych.sentences.SentenceScore;
import org.triptych.sentences.lexicon.Lexicon;
import org.triptych.steps.Location;

/**
 * The paper's job for very long sentences: every word pair is a record, and a reducer finds each
 * word's best match. It writes scores in the form of pass 1, so pass 2 can follow either.
 */
record WordPairJob(LexiconChoice lexicon, Jobs jobs) {
  void run(List<String> queries, List<String> sentences, Location work, Location scores)
      throws IOException, InterruptedException {
    Location pairs = work.resolve("pairs.txt");
    writePairs(queries, sentences, pairs);
    Location maxima = work.resolve("maxima");
    Job job = jobs.create("score word pairs", pairs, maxima);
    lexicon.storeIn(job.getConfiguration());
    job.setMapperClass(PairMapper.class);
    job.setCombinerClass(Maximum.class);
    job.setReducerClass(Maximum.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    Jobs.run(job);

    Map<String, Long> sums = new HashMap<>();
    for (String line : Jobs.output(maxima)) {
      sums.merge(
          line.substring(0, line.lastIndexOf('|')),
          Long.parseLong(line.substring(line.indexOf('\t') + 1)),
          Long::sum);
    }
    List<String> lines = new ArrayList<>();
    for (int query = 0; query < queries.size(); query++) {
      for (int sentence = 0; sentence < sentences.size(); sentence++) {
        String key = query + "|" + sentence;
        double score =
            SentenceScore.of(
                sums.getOrDefault(key + "|A", 0L),
                Records.keywords(queries.get(query)).size(),
                sums.getOrDefault(key + "|B", 0L),
                Records.keywords(sentences.get(sentence)).size());
        lines.add(new Scored(query, Records.id(sentences.get(sentence)), score).line());
      }
    }
    scores.delete();
    Records.write(scores.resolve("scores.txt"), lines);
    work.delete();
  }

  /** Lines of {@code query|sentence|side|place}, a word of that side, and one of the other. */
  private static void writePairs(List<String> queries, List<String> sentences, Location file)
      throws IOException {
    try (Writer out = file.writer()) {
      for (int query = 0; query < queries.size(); query++) {
        List<String> a = Records.keywords(queries.get(query));
        for (int sentence = 0; sentence < sentences.size(); sentence++) {
          List<String> b = Records.keywords(sentences.get(sentence));
          writeSide(out, query + "|" + sentence + "|A|", a, b);
          writeSide(out, query + "|" + sentence + "|B|", b, a);
        }
      }
    }
  }

  private static void writeSide(Writer out, String prefix, List<String> words, List<String> others)
      throws IOException {
    for (int place = 0; place < words.size(); place++) {
      for (String other : others) {
        out.write(prefix + place + " " + words.get(place) + " " + other + "\n");
      }
    }
  }

  /** Scores one pair. */
  static final class PairMapper extends Mapper<LongWritable, Text, Text, IntWritable> {
    private Lexicon words;

    @Override
    protected void setup(Context context) {
      words = LexiconChoice.from(context.getConfiguration()).load();
    }

    @Override
    protected void map(LongWritable offset, Text record, Context context)
        throws IOException, InterruptedException {
      String[] cells = record.toString().split(" ");
      context.write(
          new Text(cells[0]),
          new IntWritable(SentenceScore.units(words.similarity(cells[1], cells[2]))));
    }
  }

  /** Keeps a word's best score. */
  static final class Maximum extends Reducer<Text, IntWritable, Text, IntWritable> {
    @Override
    protected void reduce(Text word, Iterable<IntWritable> scores, Context context)
        throws IOException, InterruptedException {
      int best = 0;
      for (IntWritable score : scores) {
        best = Math.max(best, score.get());
      }
      context.write(word, new IntWritable(best));
    }
  }
}
