package org.triptych.sentences.mapreduce;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.triptych.steps.Location;

/** Pass 2: divides the scores among N mappers, and reduces each query's to the best. */
record BestPass(Jobs jobs, int top) {
  private static final String TOP = "triptych.sentences.top";
  private static final double SECONDS_PER_BYTE = 1e-7;

  List<Scored> run(Location scores, Location best) throws IOException, InterruptedException {
    Job job = jobs.create("find the best sentences", scores, best);
    job.getConfiguration().setInt(TOP, top);
    job.setInputFormatClass(ScoreListInputFormat.class);
    job.setMapperClass(BestOfList.class);
    job.setReducerClass(BestOfAll.class);
    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(Text.class);
    Jobs.chooseCompiler(job, SECONDS_PER_BYTE);
    Jobs.run(job);
    return Jobs.output(best).stream().map(Scored::parse).toList();
  }

  /** Emits the best of one list under the query's number. */
  static final class BestOfList extends Mapper<IntWritable, List<Scored>, IntWritable, Text> {
    @Override
    protected void map(IntWritable mapper, List<Scored> list, Context context)
        throws IOException, InterruptedException {
      for (Scored best : Scored.best(list.stream(), context.getConfiguration().getInt(TOP, 1))) {
        context.write(new IntWritable(best.query()), new Text(best.line()));
      }
    }
  }

  /** Writes the best of all the mappers' best. */
  static final class BestOfAll extends Reducer<IntWritable, Text, Text, NullWritable> {
    @Override
    protected void reduce(IntWritable query, Iterable<Text> lines, Context context)
        throws IOException, InterruptedException {
      List<Scored> candidates = new ArrayList<>();
      lines.forEach(line -> candidates.add(Scored.parse(line.toString())));
      for (Scored best :
          Scored.best(candidates.stream(), context.getConfiguration().getInt(TOP, 1))) {
        context.write(new Text(best.line()), NullWritable.get());
      }
    }
  }
}
