package org.triptych.itemcf;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.triptych.formats.InputException;
import org.triptych.formats.Source;
import org.triptych.formats.TableReader;

/** Reads ratings files. Files read together share one numbering of users and items. */
public final class RatingsLoader {
  /** What GroupLens calls the ratings in its archives. */
  public static final List<String> USUAL_FILES = List.of("ratings.dat", "ratings.csv", "u.data");

  /** Names the columns by place, for a file that a program wrote with all four and no header. */
  public static final List<String> IN_ORDER = List.of("1", "2", "3", "4");

  private final List<String> columnNames;
  private final Consumer<String> warnings;
  private volatile boolean allRated = true;

  /** {@code columnNames} is empty, or names the user, item, rating and time columns. */
  public RatingsLoader(List<String> columnNames, Consumer<String> warnings) {
    this.columnNames = List.copyOf(columnNames);
    this.warnings = warnings;
  }

  /** Hands over each rating as it is read, holding none. */
  public void stream(Source source, Consumer<Rating> action) {
    read(source, (table, columns) -> rowByRow(table, columns, action));
  }

  private static long rowByRow(TableReader table, RatingColumns columns, Consumer<Rating> action) {
    long taken = table.forEach(row -> action.accept(columns.parse(row)));
    InputException.require(taken > 0, table.source().name() + " holds no row that can be used");
    return taken;
  }

  private static UnsortedRatings all(TableReader table, RatingColumns columns) {
    Optional<TableReader.Delimited> form =
        table
            .delimited()
            .filter(
                plain ->
                    IntStream.of(columns.user(), columns.item(), columns.rating(), columns.time())
                        .allMatch(column -> column < plain.width()));
    if (form.isPresent()) {
      UnsortedRatings file = new UnsortedRatings();
      try (InputStream bytes = table.source().bytes()) {
        if (new PlainRatings(columns, form.get(), file).read(bytes, form.get().firstLine())) {
          return file;
        }
      } catch (IOException e) {
        throw table.source().failure(e);
      }
    }
    UnsortedRatings file = new UnsortedRatings();
    rowByRow(table, columns, file::add);
    return file;
  }

  private <T> T read(Source source, BiFunction<TableReader, RatingColumns, T> rows) {
    List<String> named = new ArrayList<>(columnNames.isEmpty() ? source.columns() : columnNames);
    // A plain list names all that is to be read: USER,ITEM leaves the ratings out.
    while (named.size() > 1
        && named.size() < 4
        && named.stream().noneMatch(name -> name.contains("="))) {
      named.add("");
    }
    try (TableReader table = new TableReader(source.withColumns(named))) {
      RatingColumns columns = RatingColumns.of(table);
      if (columns.rating() < 0) {
        allRated = false;
      }
      return rows.apply(table, columns);
    }
  }

  /** Whether every file read so far had a column of ratings. */
  public boolean allRated() {
    return allRated;
  }

  public Ratings load(Source source) {
    return load(List.of(source));
  }

  /** Several files as one. */
  public Ratings load(List<Source> sources) {
    return loadTogether(List.of(sources)).get(0);
  }

  /** The same, for a split by time. */
  public Timeline timeline(List<Source> sources) {
    return joined(sources).timeline();
  }

  private UnsortedRatings joined(List<Source> sources) {
    return sources.stream()
        .map(source -> read(source, RatingsLoader::all))
        .reduce(UnsortedRatings::addAll)
        .orElseThrow();
  }

  /** Reads a split that was made elsewhere. */
  public Split load(Source train, Source test) {
    List<Ratings> both = loadTogether(List.of(List.of(train), List.of(test)));
    Split split = new Split(both.get(0), both.get(1));
    Overlap.warn(
        "users",
        test.name(),
        split.test().ratingUsers(),
        train.name(),
        split.train().ratingUsers(),
        warnings);
    Overlap.warn(
        "items",
        test.name(),
        split.test().ratedItems(),
        train.name(),
        split.train().ratedItems(),
        warnings);
    long shared = split.sharedPairs();
    if (shared > 0) {
      warnings.accept(
          shared
              + " user and item pairs are in both "
              + train.name()
              + " and "
              + test.name()
              + "; items already rated are never recommended, so these can only lower recall and"
              + " flatter RMSE");
    }
    return split;
  }

  private List<Ratings> loadTogether(List<List<Source>> sources) {
    List<UnsortedRatings> files = sources.parallelStream().map(this::joined).toList();
    Ids users =
        new Ids(files.stream().flatMap(file -> file.byUser.keySet().stream()).distinct().toList());
    Ids items =
        new Ids(files.stream().flatMap(file -> file.items.keySet().stream()).distinct().toList());
    List<Ratings> loaded = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      Ratings ratings = files.get(i).sorted(users, items);
      long repeated = files.get(i).count - ratings.count();
      if (repeated > 0) {
        warnings.accept(
            sources.get(i).stream().map(Source::name).collect(Collectors.joining(" with "))
                + " repeats a user and item pair "
                + repeated
                + " times; each pair counts once");
      }
      loaded.add(ratings);
    }
    return loaded;
  }
}
