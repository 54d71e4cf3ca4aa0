package org.triptych.runner.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.triptych.commands.Action;
import org.triptych.commands.CommonOptions;
import org.triptych.commands.Downloads;
import org.triptych.commands.Output;
import org.triptych.commands.Subcommand;
import org.triptych.data.Catalogue;
import org.triptych.data.DataCache;
import org.triptych.data.DataFinder;
import org.triptych.data.DataSet;
import org.triptych.formats.InputException;
import org.triptych.formats.ResultTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "data",
    description = "List, download and add data sets.",
    subcommands = {DataCommand.ListSets.class, DataCommand.Fetch.class, DataCommand.Add.class})
final class DataCommand extends Subcommand {

  @Command(
      name = "list",
      description = "Show each data set, its terms and where it is.",
      footer = "%nExample:  triptych data list")
  static final class ListSets extends Action {
    @Mixin private Output output;

    @Override
    protected void run() throws IOException {
      DataFinder finder = common.dataFinder();
      ResultTable table =
          new ResultTable("name", "state", "title", "licence", "location", "size", "fetch");
      for (DataSet set : finder.catalogue().sets()) {
        boolean published = !set.downloads().isEmpty();
        table.add(
            set.name(),
            state(finder, set),
            set.title(),
            set.licence(),
            finder
                .folders()
                .locate(set)
                .map(Path::toString)
                .orElse(published ? "Run '" + set.fetchCommand() + "'." : set.howToGet()),
            published ? DataSet.size(set.megabytes()) : "",
            published ? set.fetchCommand() : "");
      }
      output.print(table);
    }

    private static String state(DataFinder finder, DataSet set) {
      Optional<Path> path = finder.folders().locate(set);
      if (path.isEmpty()) {
        return "absent";
      }
      if (path.get().startsWith(finder.folders().cache())) {
        return finder.damagedFile(set).isPresent() ? "damaged" : "cached";
      }
      return path.get().startsWith(finder.folders().bundled()) ? "bundled" : "present";
    }
  }

  @Command(
      name = "fetch",
      description = "Download data sets into the cache.",
      footer = "%nExample:  triptych data fetch ml-1m hownet-2000")
  static final class Fetch extends Action {
    @Parameters(paramLabel = "SET", description = "Names from 'data list'.")
    private List<String> names = List.of();

    @Option(names = "--all", description = "Every set that has a public address.")
    private boolean all;

    @Mixin private Downloads downloads;

    @Override
    protected void run() throws IOException {
      InputException.require(all == names.isEmpty(), "name the sets to fetch, or give --all");
      DataCache cache = downloads.cache(common);
      DataFinder finder = common.dataFinder(cache);
      List<DataSet> sets =
          all
              ? finder.catalogue().sets().stream()
                  .filter(set -> !set.downloads().isEmpty())
                  .toList()
              : names.stream().distinct().map(finder.catalogue()::get).toList();
      List<DataSet> needed = sets.stream().filter(set -> finder.locate(set).isEmpty()).toList();
      for (DataSet set : needed) {
        InputException.require(
            !set.downloads().isEmpty(), set.name() + " cannot be downloaded. " + set.howToGet());
      }
      if (needed.size() > 1) {
        announce(needed);
      }
      List<String> failed = new ArrayList<>();
      for (DataSet set : sets) {
        try {
          if (needed.contains(set)) {
            InputException.require(
                !common.offline(),
                set.name() + " is not here, and --offline forbids downloading it");
            cache.fetch(set);
          }
          report(set, cache, common);
        } catch (IOException e) {
          if (needed.size() == 1) {
            throw e;
          }
          common.warn(String.valueOf(e.getMessage()));
          failed.add(set.name());
        }
      }
      if (!failed.isEmpty()) {
        throw new IOException("these sets could not be fetched: " + String.join(", ", failed));
      }
    }

    private void announce(List<DataSet> sets) {
      double megabytes = sets.stream().mapToDouble(DataSet::megabytes).sum();
      common.say("To download, " + DataSet.size(megabytes) + " in all:");
      for (DataSet set : sets) {
        common.say(
            "  %-18s %-13s %s".formatted(set.name(), DataSet.size(set.megabytes()), set.licence()));
      }
    }
  }

  @Command(
      name = "add",
      description =
          "Put files that you downloaded into the cache. They are known by their checksums.",
      footer = "%nExample:  triptych data add ml-1m ~/Downloads/ml-1m.zip")
  static final class Add extends Action {
    @Parameters(
        paramLabel = "[SET] FILE",
        arity = "1..*",
        description = "The set's name, if you like, and its archive or files.")
    private List<String> arguments;

    @Override
    protected void run() throws IOException {
      Catalogue catalogue = Catalogue.of(common.installation());
      Optional<DataSet> named =
          catalogue.find(arguments.get(0)).filter(set -> arguments.size() > 1);
      DataCache cache = new Downloads().cache(common);
      Set<DataSet> added = new LinkedHashSet<>();
      for (String file : arguments.subList(named.isPresent() ? 1 : 0, arguments.size())) {
        added.add(cache.add(named.map(List::of).orElse(catalogue.sets()), Path.of(file)));
      }
      for (DataSet set : added) {
        report(set, cache, common);
      }
    }
  }

  private static void report(DataSet set, DataCache cache, CommonOptions common)
      throws IOException {
    Optional<Path> path = common.dataFolders().locate(set);
    String where =
        path.isPresent()
            ? path.get().toString()
            : "incomplete; it needs " + String.join(" and ", cache.lacking(set));
    common.out().println(set.name() + ": " + where);
  }
}
