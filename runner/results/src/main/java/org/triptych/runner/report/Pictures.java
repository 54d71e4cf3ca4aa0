package org.triptych.runner.report;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.triptych.system.Installation;

/** A figure's file as an image inside a page. */
public final class Pictures {
  private static final long MOST_BYTES = 3 << 20;
  private static final float PIXELS = 900;
  private static final Map<String, String> TYPES =
      Map.of(
          "png",
          "image/png",
          "jpg",
          "image/jpeg",
          "jpeg",
          "image/jpeg",
          "gif",
          "image/gif",
          "svg",
          "image/svg+xml",
          "pdf",
          "application/pdf");
  private static final Logger LOGS = Logger.getLogger("org.apache");

  private Pictures() {}

  public static boolean isPicture(String file) {
    return !typeOf(file).isEmpty();
  }

  /** Empty for a file that is no picture. */
  public static String typeOf(String file) {
    return TYPES.getOrDefault(
        file.substring(file.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT), "");
  }

  /**
   * An address that holds it, or a PDF's first page. Empty if it is absent, too large or damaged.
   */
  static String embedded(Path file) {
    String type = typeOf(file.toString());
    try {
      if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.size(file) > MOST_BYTES) {
        return "";
      }
      return type.startsWith("image/")
          ? address(type, Files.readAllBytes(file))
          : address("image/png", firstPage(Files.readAllBytes(file)));
    } catch (IOException | RuntimeException | LinkageError cannotBeDrawn) {
      // The page still links to the file.
      return "";
    }
  }

  private static String address(String type, byte[] bytes) {
    return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
  }

  private static byte[] firstPage(byte[] pdf) throws IOException {
    System.setProperty("java.awt.headless", "true");
    // PDFBox keeps a list of the system's fonts, and logs each one that it replaces.
    System.setProperty(
        "pdfbox.fontcache", Files.createDirectories(Installation.current().home()).toString());
    LOGS.setLevel(Level.OFF);
    try (PDDocument document = Loader.loadPDF(pdf)) {
      PDRectangle page = document.getPage(0).getCropBox();
      ByteArrayOutputStream png = new ByteArrayOutputStream();
      ImageIO.write(
          new PDFRenderer(document)
              .renderImage(0, PIXELS / Math.max(page.getWidth(), page.getHeight())),
          "png",
          png);
      return png.toByteArray();
    }
  }
}
