package org.triptych.runner.printed;

import java.text.Normalizer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The signs with which typeset text stands for plain ones. */
public final class Typography {
  private static final String PLAIN = "0123456789+-";
  private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻";
  private static final Pattern RAISED_RUN = Pattern.compile("[" + RAISED + "ᵃᵇᶜᵈᵉ]+");
  private static final Pattern THIN_THOUSANDS =
      Pattern.compile("(?<=\\d)[\\u00a0\\u2009\\u202f'’](?=\\d{3}(?!\\d))");
  private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}|\\e\\[[\\d;]*m");
  private static final Pattern SPACES = Pattern.compile("[\\h\\v\\p{Cc}]+");
  private static final Pattern DASH = Pattern.compile("[−–—‐‑‒]");
  private static final Pattern STAR = Pattern.compile("[∗⁎★⋆✱]");

  private Typography() {}

  /** With ASCII signs where there are any, and with ^ before what was raised. */
  public static String plain(String text) {
    String marked =
        RAISED_RUN.matcher(THIN_THOUSANDS.matcher(text).replaceAll("")).replaceAll("^$0");
    String signs = DASH.matcher(Normalizer.normalize(marked, Normalizer.Form.NFKC)).replaceAll("-");
    return tidy(STAR.matcher(signs).replaceAll("*").replace("+/-", "±").replace("+-", "±"));
  }

  /** On one line, with single spaces. */
  static String tidy(String text) {
    return SPACES
        .matcher(INVISIBLE.matcher(THIN_THOUSANDS.matcher(text).replaceAll("")).replaceAll(""))
        .replaceAll(" ")
        .strip();
  }

  /** A superscript as text. */
  static String raised(String text) {
    String bare = plain(text).replace(" ", "");
    if (bare.matches("[+-]?\\d+")) {
      return bare.chars()
          .mapToObj(sign -> String.valueOf(RAISED.charAt(PLAIN.indexOf(sign))))
          .collect(Collectors.joining());
    }
    return bare.matches("[*†‡§¶]*|[(±].*") ? bare : "^" + bare;
  }

  /** A subscript as text. After a figure it is that figure's error. */
  static String lowered(String before, String text) {
    return before.matches("(?s).*\\d\\s*") && text.matches("\\s*\\d*\\.\\d+\\s*")
        ? " (" + text.strip() + ")"
        : text;
  }
}
