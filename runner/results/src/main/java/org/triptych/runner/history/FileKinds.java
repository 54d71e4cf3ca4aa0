package org.triptych.runner.history;

import java.util.Locale;
import java.util.regex.Pattern;
import org.triptych.runner.experiment.Experiment;

/** Tells by its name whether a file that steps read is data, settings or code. */
final class FileKinds {
  private static final Pattern ENVIRONMENT =
      Pattern.compile(
          "(.*/)?(requirements[^/]*\\.(txt|in)|environment[^/]*\\.ya?ml|[^/]*\\.lock|pyproject\\.toml|pipfile|description"
              + "|(project|manifest)\\.toml|package(-lock)?\\.json|dockerfile|\\.python-version)");
  private static final Pattern SCRIPT =
      Pattern.compile(
          ".*\\.(py|ipynb|r|rmd|qmd|sh|bash|awk|pl|rb|js|jl|m|do|ado|sas|sql|stan|java|c|cpp|h|f90|go|rs)|(.*/)?cmakelists\\.txt");
  private static final Pattern SETTINGS =
      Pattern.compile(
          ".*\\.(ya?ml|toml|ini|cfg|conf|properties)|(.*/)?[^/]*(config|param|setting)[^/]*\\.json");
  private static final Pattern DATA =
      Pattern.compile(
          ".*\\.(csv|tsv|tab|txt|dat|data|json|jsonl|xml|xlsx?|ods|parquet|feather|arrow|dta|sav|sas7bdat|rds|rda|rdata|npy|npz"
              + "|pkl|h5|hdf5|nc|mat|db|sqlite|arff|png|jpe?g|tiff?|wav|fasta|fastq|shp|geojson)(\\.(gz|xz|bz2|zst|zip))?"
              + "|(.*/)?(data|datasets?|inputs?|raw)/.*|.*/");

  private FileKinds() {}

  /** What is none of the others counts as code. */
  static Change.Kind of(String file, Experiment experiment) {
    String name = file.toLowerCase(Locale.ROOT);
    if (file.equals(experiment.setup().conda()) || ENVIRONMENT.matcher(name).matches()) {
      return Change.Kind.ENVIRONMENT;
    }
    if (SCRIPT.matcher(name).matches()) {
      return Change.Kind.CODE;
    }
    if (SETTINGS.matcher(name).matches()) {
      return Change.Kind.PARAMETER;
    }
    return DATA.matcher(name).matches() ? Change.Kind.DATA : Change.Kind.CODE;
  }
}
