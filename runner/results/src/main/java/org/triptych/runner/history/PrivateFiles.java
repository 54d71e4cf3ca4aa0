package org.triptych.runner.history;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.triptych.runner.experiment.Parameter;
import org.triptych.runner.results.ExperimentRecord;
import org.triptych.runner.results.RunFolder;

/**
 * Finds the files of an experiment's folder that no export may take unless {@code files} lists
 * them.
 */
public final class PrivateFiles {
  static final String HIDDEN = "hidden";

  private static final String CREDENTIAL = "a key or credential";
  private static final int SEARCHED_BYTES = 1 << 20;
  private static final Pattern CREDENTIAL_NAME =
      Pattern.compile(
          "(?i).*\\.(pem|key|p8|p12|pfx|jks|keystore|keytab|ppk|kdbx|ovpn|env|renviron|tfvars|tfstate)"
              + "|id_(rsa|dsa|ecdsa|ed25519).*|kaggle\\.json|_?netrc|kubeconfig|rclone\\.conf"
              + "|(client_secret|service[_-]?account).*"
              + "|(.*[._-])?(credentials?|creds|secrets?|passwords?|api[_-]?keys?|token)(\\.\\w+)?");
  private static final Pattern CREDENTIAL_TEXT =
      Pattern.compile(
          "-----BEGIN [A-Z ]*PRIVATE KEY|PuTTY-User-Key-File|aws_secret_access_key *= *[\\w/+]{30}"
              + "|\\b(AKIA[0-9A-Z]{16}\\b|gh[pousr]_\\w{36}|github_pat_\\w{40}|glpat-[\\w-]{20}"
              + "|hf_[A-Za-z]{34}\\b|sk-[\\w-]{40}|xox[abp]-\\d{8}|AIza[\\w-]{35})");

  private final ExperimentRecord experiment;
  private final Path folder;
  private final boolean isCopy;
  private final GitIgnores ignores;
  private final List<String> data;
  private final List<Path> listed;
  private final boolean othersMayRead;

  private PrivateFiles(ExperimentRecord experiment, Path file, boolean isCopy) throws IOException {
    this.experiment = experiment;
    this.isCopy = isCopy;
    folder = requireNonNull(file.getParent());
    ignores = new GitIgnores(folder, !isCopy);
    data = dataIn(experiment);
    listed =
        Stream.concat(
                experiment.definition().steps().stream().flatMap(step -> step.files().stream()),
                experiment.definition().setup().files().stream())
            .distinct()
            .map(entry -> relative(Path.of(entry.replaceFirst("(^|/)\\*+$", ""))))
            .toList();
    // Where every file is its owner's alone, that says nothing about one of them.
    othersMayRead = Files.exists(file) && !isOwnersAlone(file);
  }

  /** By name, why each is private, judged by the experiment's folder as it is now. */
  public static NavigableMap<String, String> of(ExperimentRecord experiment) throws IOException {
    Path file = Path.of(String.valueOf(experiment.definition().file()));
    return file.isAbsolute() && Files.exists(file) && !experiment.definition().steps().isEmpty()
        ? new PrivateFiles(experiment, file, false).find()
        : new TreeMap<>();
  }

  /**
   * The same, with those that were private when it ran and those that the run's copy shows to be.
   */
  static NavigableMap<String, String> of(ExperimentRecord experiment, RunFolder run)
      throws IOException {
    NavigableMap<String, String> found = new TreeMap<>(experiment.privateFiles());
    String file = experiment.definition().file();
    if (file != null && !experiment.definition().steps().isEmpty()) {
      Path kept =
          run.filesOf(experiment.name()).resolve(String.valueOf(Path.of(file).getFileName()));
      new PrivateFiles(experiment, kept, true).find().forEach(found::putIfAbsent);
      of(experiment).forEach(found::putIfAbsent);
    }
    return found;
  }

  /** The values of data parameters, those that a run did not use included, from the folder on. */
  private List<String> dataIn(ExperimentRecord record) {
    return record.definition().parameters().entrySet().stream()
        .filter(parameter -> parameter.getValue().type() == Parameter.Type.DATA)
        .flatMap(
            parameter ->
                Stream.of(
                    record.parameters().get(parameter.getKey()),
                    parameter.getValue().value(),
                    parameter.getValue().paper()))
        .filter(Objects::nonNull)
        .map(path -> relative(Path.of(path)).toString())
        .toList();
  }

  private Path relative(Path path) {
    Path original = Path.of(String.valueOf(experiment.definition().file())).getParent();
    return (original != null && path.startsWith(original) ? original.relativize(path) : path)
        .normalize();
  }

  private NavigableMap<String, String> find() throws IOException {
    NavigableMap<String, String> found = new TreeMap<>();
    for (String name : experiment.files().keySet()) {
      reason(Path.of(name)).ifPresent(reason -> found.put(name, reason));
    }
    return found;
  }

  /** Listing a folder vouches for that folder, and not for what is private inside it. */
  private Optional<String> reason(Path name) throws IOException {
    int vouched =
        listed.stream().filter(name::startsWith).mapToInt(Path::getNameCount).max().orElse(0);
    boolean matched = listed.stream().anyMatch(entry -> matches(entry, name));
    for (int depth = vouched + 1; depth <= name.getNameCount(); depth++) {
      Path part = name.subpath(0, depth);
      Path path = folder.resolve(part.toString());
      String last = String.valueOf(part.getFileName());
      if (CREDENTIAL_NAME.matcher(last).matches() || (isCopy && holdsACredential(path))) {
        return Optional.of(CREDENTIAL);
      } else if (last.startsWith(".")) {
        return Optional.of(HIDDEN);
      }
      Optional<String> reason =
          matched ? Optional.empty() : reasonOfItsPlace(part, depth < name.getNameCount());
      if (reason.isPresent()) {
        return reason;
      }
    }
    return Optional.empty();
  }

  private Optional<String> reasonOfItsPlace(Path part, boolean isFolder) throws IOException {
    Path path = folder.resolve(part.toString());
    if (data.contains(part.toString()) || data.contains("")) {
      return Optional.of("a data parameter");
    } else if (Files.isSymbolicLink(path)) {
      return Optional.of("behind a link");
    } else if (ignores.names(path, isFolder || Files.isDirectory(path))) {
      return Optional.of("git-ignored");
    } else if (othersMayRead && Files.isRegularFile(path) && isOwnersAlone(path)) {
      return Optional.of("readable only by its owner");
    }
    return Optional.empty();
  }

  /** A pattern such as {@code *.csv} vouches for its files, unless they are hidden or keys. */
  private static boolean matches(Path entry, Path name) {
    try {
      return FileSystems.getDefault().getPathMatcher("glob:" + entry).matches(name);
    } catch (PatternSyntaxException aPlainName) {
      return false;
    }
  }

  private static boolean holdsACredential(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return CREDENTIAL_TEXT.matcher(new String(in.readNBytes(SEARCHED_BYTES), ISO_8859_1)).find();
    }
  }

  private static boolean isOwnersAlone(Path file) throws IOException {
    Set<PosixFilePermission> allowed = Files.getPosixFilePermissions(file);
    return !allowed.contains(PosixFilePermission.GROUP_READ)
        && !allowed.contains(PosixFilePermission.OTHERS_READ);
  }
}
