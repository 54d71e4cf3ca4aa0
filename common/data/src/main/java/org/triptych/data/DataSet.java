package org.triptych.data;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the catalogue.
 *
 * @param folder where it lies, if not in a folder of its name
 * @param files what the set must have; the first is its main file
 * @param extras what else is kept from an archive
 * @param derivation the name of the {@link Derivation} that makes the main file from the downloads
 * @param checksums by name, the SHA-256 of files that are unpacked or derived
 * @param encodings by SHA-256, the encoding of each published file that is not UTF-8
 * @param source how to come by a set that has no download
 */
public record DataSet(
    String name,
    @Nullable String folder,
    String title,
    String licence,
    List<String> files,
    List<String> extras,
    List<Download> downloads,
    @Nullable String derivation,
    Map<String, String> checksums,
    @Nullable Content content,
    Map<String, String> encodings,
    @Nullable String source) {
  /**
   * A published file, zip archive or source tree.
   *
   * @param copies further addresses of the same file, which are tried in turn
   * @param file its name on a mirror, if not the end of its address
   * @param keepAs its name in the cache, if not that name
   * @param megabytes its size, roughly
   * @param tree for a {@code .tar.gz} of a source tree, a glob of the files that count
   * @param sha256 of its bytes or, for a tree, of the files that count
   */
  public record Download(
      String url,
      List<String> copies,
      @Nullable String file,
      @Nullable String keepAs,
      double megabytes,
      @Nullable String tree,
      @Nullable String sha256,
      @Nullable String md5) {
    public String fileName() {
      return Objects.requireNonNullElse(file, url.substring(url.lastIndexOf('/') + 1));
    }

    String cachedName() {
      return Objects.requireNonNullElse(keepAs, fileName());
    }

    boolean isZip() {
      return fileName().endsWith(".zip");
    }
  }

  /**
   * What the main file says, however it is written down.
   *
   * @param kind the name of the {@link ContentChecksum} that gives {@code sha256}
   * @param copies the SHA-256 of the bytes of known files with this content
   */
  public record Content(String kind, String sha256, List<String> copies) {}

  public String folderName() {
    return Objects.requireNonNullElse(folder, name);
  }

  public double megabytes() {
    return downloads.stream().mapToDouble(Download::megabytes).sum();
  }

  /** A download's size for people. */
  public static String size(double megabytes) {
    return megabytes < 1 ? "under 1 MB" : String.format(Locale.ROOT, "about %.0f MB", megabytes);
  }

  public String fetchCommand() {
    return "triptych data fetch " + name;
  }

  /** What to do when no address of a file answers. */
  String howToHandOver(Download download) {
    return """
    To hand the file over:
      1. Get %s another way, such as with a browser at %s, or from a copy of your own.
      2. Run 'triptych data add %s FILE', with its path for FILE. Do not unpack it; its checksum is checked (%s).
      3. Run this command again.
    For many machines, name a mirror with --mirror.\
    """
        .formatted(
            download.fileName(),
            download.url(),
            name,
            download.tree() != null
                ? "that of the files in it"
                : download.sha256() != null
                    ? "SHA-256 " + download.sha256()
                    : "MD5 " + download.md5());
  }

  public String howToGet() {
    return downloads.isEmpty()
        ? Objects.requireNonNullElse(source, "It is bundled.")
            + " Put it at "
            + folderName()
            + "/"
            + files.get(0)
            + " under --data."
        : "Run '"
            + fetchCommand()
            + "', or download "
            + downloads.stream().map(Download::url).collect(Collectors.joining(" and "))
            + " and run 'triptych data add "
            + name
            + " FILE'.";
  }
}
