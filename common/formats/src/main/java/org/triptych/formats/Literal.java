package org.triptych.formats;

/**
 * A value that picks rows. Keys are text, so it picks those with the same text. A number, which in
 * YAML has no quotes, may instead pick one other spelling of itself.
 */
public record Literal(String text, boolean isNumber) {

  public static Literal text(String text) {
    return new Literal(text, false);
  }

  /** A number if it is spelt as one. */
  public static Literal unquoted(String text) {
    return new Literal(text, Figure.isNumber(text) && !Figure.isId(text));
  }

  /** Whether it is this value, where there is no other to choose from. */
  public boolean matches(String value) {
    return text.equals(value)
        || (isNumber && Figure.canonical(text).equals(Figure.canonical(value)));
  }

  @Override
  public String toString() {
    return text;
  }
}
