package org.triptych.stack;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.triptych.system.ServiceException;

/** The secret that every request to the embedded Oozie must carry. */
public final class Secret {
  public static final String HEADER = "X-Triptych-Secret";

  private Secret() {}

  /** Reads the secret, first making one that only this user can read if there is none. */
  public static String in(Path file) throws IOException {
    if (!Files.exists(file)) {
      byte[] random = new byte[32];
      new SecureRandom().nextBytes(random);
      // A temporary file is its owner's alone from the start, and linking never replaces a file.
      Path fresh = Files.createTempFile(file.getParent(), ".secret", "");
      try {
        Files.createLink(file, Files.writeString(fresh, HexFormat.of().formatHex(random)));
      } catch (FileAlreadyExistsException madeMeanwhile) {
        return in(file);
      } finally {
        Files.delete(fresh);
      }
    }
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    return read(file);
  }

  /** Reads a secret that exists. */
  public static String read(Path file) throws IOException {
    String secret = Files.readString(file).strip();
    if (secret.isEmpty()) {
      throw new ServiceException(file + " is empty; delete it, and a new secret will be made");
    }
    return secret;
  }
}
