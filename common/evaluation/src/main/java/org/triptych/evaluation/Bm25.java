package org.triptych.evaluation;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.triptych.formats.Ranking;

/** Lucene's BM25 with its default parameters, over texts numbered in the order given. */
public final class Bm25 {
  private static final String FIELD = "text";

  private final Analyzer analyzer;
  private final IndexSearcher searcher;

  public Bm25(List<String> texts, Analyzer analyzer) {
    this.analyzer = analyzer;
    ByteBuffersDirectory memory = new ByteBuffersDirectory();
    // This policy merges only neighbours, so Lucene's numbers stay the texts' places.
    try (IndexWriter writer =
        new IndexWriter(
            memory, new IndexWriterConfig(analyzer).setMergePolicy(new LogDocMergePolicy()))) {
      for (String text : texts) {
        writer.addDocument(List.of(new TextField(FIELD, text, Field.Store.NO)));
      }
      writer.forceMerge(1);
      writer.commit();
      searcher = new IndexSearcher(DirectoryReader.open(memory));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The best texts among those that share a term with the query. */
  public Ranking top(String query, int n) {
    try {
      ScoreDoc[] hits = searcher.search(parse(query), n).scoreDocs;
      return new Ranking(
          Arrays.stream(hits).mapToInt(hit -> hit.doc).toArray(),
          Arrays.stream(hits).mapToDouble(hit -> hit.score).toArray());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The score of one text. */
  public double score(String query, int text) {
    try {
      return searcher.explain(parse(query), text).getValue().doubleValue();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Query parse(String query) throws IOException {
    BooleanQuery.Builder any = new BooleanQuery.Builder();
    try (TokenStream tokens = analyzer.tokenStream(FIELD, query)) {
      CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
      tokens.reset();
      for (int terms = 0;
          tokens.incrementToken() && terms < IndexSearcher.getMaxClauseCount();
          terms++) {
        any.add(new TermQuery(new Term(FIELD, term.toString())), BooleanClause.Occur.SHOULD);
      }
      tokens.end();
    }
    return any.build();
  }
}
