package org.triptych.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.UUID;
import java.util.regex.Pattern;

/**
 * Gives a folder a name that the engines can take. Oozie and Hadoop put paths unescaped into URIs,
 * comma-separated lists and expressions, so a space, comma or dollar sign breaks them.
 */
public final class PlainPath {
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9/._-]+");

  private PlainPath() {}

  /** The folder itself if its name is plain, else a link to it that is the same on every call. */
  public static Path of(Path folder) throws IOException {
    Path real = folder.toRealPath();
    if (PLAIN.matcher(real.toString()).matches()) {
      return real;
    }
    String name = "triptych-" + UUID.nameUUIDFromBytes(real.toString().getBytes(UTF_8));
    Path link = Path.of(System.getProperty("java.io.tmpdir"), name);
    try {
      Files.createSymbolicLink(link, real);
    } catch (FileAlreadyExistsException earlier) {
      // The temporary folder is shared: a link that another user made could be redirected later.
      if (!Files.isSymbolicLink(link)
          || !Files.readSymbolicLink(link).equals(real)
          || !Files.getOwner(link, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(real))) {
        throw new ServiceException(
            link
                + " is in the way and is not ours; remove it, or choose a TRIPTYCH_HOME whose path"
                + " has only letters and digits",
            earlier);
      }
    }
    return link;
  }
}
