package org.triptych.runner.charts;

import com.lowagie.text.Document;
import com.lowagie.text.Element;
import com.lowagie.text.Font;
import com.lowagie.text.Rectangle;
import com.lowagie.text.pdf.BaseFont;
import com.lowagie.text.pdf.ColumnText;
import com.lowagie.text.pdf.FontSelector;
import com.lowagie.text.pdf.PdfContentByte;
import com.lowagie.text.pdf.PdfWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * Draws a PDF of one page. It holds its font, as a thesis must, unless the text is Chinese or
 * Japanese.
 */
final class PdfCanvas implements Canvas {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final Document document;
  private final PdfContentByte page;
  private final int height;

  PdfCanvas(int width, int height) {
    this.height = height;
    document = new Document(new Rectangle(width, height));
    PdfWriter writer = PdfWriter.getInstance(document, bytes);
    document.open();
    page = writer.getDirectContent();
  }

  @Override
  public void line(List<Point> points, int colour, double width, int dash) {
    page.setLineDash(dash == 0 ? new float[0] : new float[] {dash, 3}, 0);
    trace(points, colour, width);
    page.stroke();
  }

  @Override
  public void polygon(List<Point> corners, int colour, boolean filled) {
    page.setLineDash(new float[0], 0);
    fillWith(filled ? colour : 0xffffff);
    trace(corners, colour, 1);
    page.closePathFillStroke();
  }

  private void fillWith(int colour) {
    page.setRGBColorFill(colour >> 16, colour >> 8 & 255, colour & 255);
  }

  private void trace(List<Point> points, int colour, double width) {
    page.setLineWidth((float) width);
    page.setRGBColorStroke(colour >> 16, colour >> 8 & 255, colour & 255);
    page.moveTo((float) points.get(0).x(), (float) (height - points.get(0).y()));
    points.stream()
        .skip(1)
        .forEach(point -> page.lineTo((float) point.x(), (float) (height - point.y())));
  }

  @Override
  public void text(Point at, String text, Anchor anchor, double size) {
    FontSelector fonts = new FontSelector();
    try {
      fonts.addFont(
          new Font(
              BaseFont.createFont(
                  "font-fallback/LiberationSans-Regular.ttf",
                  BaseFont.IDENTITY_H,
                  BaseFont.EMBEDDED),
              (float) size));
      fonts.addFont(
          new Font(BaseFont.createFont("STSong-Light", "UniGB-UCS2-H", false), (float) size));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    int alignment =
        switch (anchor) {
          case START -> Element.ALIGN_LEFT;
          case MIDDLE -> Element.ALIGN_CENTER;
          case END -> Element.ALIGN_RIGHT;
        };
    fillWith(0);
    ColumnText.showTextAligned(
        page, alignment, fonts.process(text), (float) at.x(), (float) (height - at.y()), 0);
  }

  byte[] finish() {
    document.close();
    return bytes.toByteArray();
  }
}
