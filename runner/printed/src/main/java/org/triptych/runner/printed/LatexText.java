package org.triptych.runner.printed;

import static java.util.Objects.requireNonNull;

import java.text.Normalizer;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.triptych.formats.Limits;

/** The text that a piece of LaTeX prints, as far as tables need it. */
final class LatexText {
  private static final Map<String, String> SIGNS =
      Pattern.compile(" ")
          .splitAsStream(
              "pm± textpm± times× texttimes× cdot· ast* star* textasteriskcentered* dagger† dag†"
                  + " textdagger† ddagger‡ ddag‡ S§ le≤ leq≤ ge≥ geq≥ lt< gt> textless<"
                  + " textgreater> textbar| vert| mid| textminus− textendash– textemdash—"
                  + " textunderscore_ checkmark✓ cmark✓ xmark✗ uparrow↑ downarrow↓ sim~ approx≈"
                  + " infty∞ percent% alphaα betaβ gammaγ deltaδ DeltaΔ epsilonε varepsilonε etaη"
                  + " thetaθ kappaκ lambdaλ muμ nuν piπ rhoρ sigmaσ tauτ phiφ chiχ psiψ omegaω")
          .collect(
              Collectors.toMap(
                  pair -> pair.substring(0, pair.length() - 1),
                  pair -> pair.substring(pair.length() - 1)));

  /** Commands whose first arguments print nothing, with the number of those. */
  private static final Map<String, Integer> SILENT =
      Pattern.compile(" ")
          .splitAsStream(
              "phantom1 hphantom1 vphantom1 hspace1 vspace1 color1 textcolor1 colorbox1 cellcolor1"
                  + " rowcolor1 label1 ref1 cite1 citep1 citet1 footnote1 footnotemark0 rule2"
                  + " raisebox1 rotatebox1 parbox1 scalebox1 resizebox2 fontsize2 multirow2"
                  + " multicolumn2 makebox0 makecell0 shortstack0 num0 SetCell0 href1 noalign1"
                  + " ding1")
          .collect(
              Collectors.toMap(
                  pair -> pair.substring(0, pair.length() - 1),
                  pair -> pair.charAt(pair.length() - 1) - '0'));

  private static final Pattern STYLE =
      Pattern.compile(
          "bf|it|em|rm|sc|sl|tt|sf|\\w+(series|shape|family|size|style|math)|tiny|small|[lL]arge|centering|ragged\\w+|arraybackslash|left|right|[bB]ig|q?quad|hfill|newline|linebreak|relax|protect|\\w*strut|selectfont|xspace|enspace|thinspace");
  private static final Pattern WRAPS =
      Pattern.compile(
          "(text|math)\\w*|emph|u?underline|uline|ul|bm|boldsymbol|[mhf]box|ensuremath|operatorname|(wide)?(hat|bar|tilde)|overline|tablenum|SI|qty|thead");
  private static final Pattern ERROR = Pattern.compile("std|sd|se|err|stdev|stderr");
  private static final Pattern FUNCTION = Pattern.compile("log|ln|exp|max|min|sqrt|ell");
  private static final Map<Character, String> ACCENTS =
      Map.of('\'', "\u0301", '`', "\u0300", '"', "\u0308");

  private final LatexSource in;
  private final StringBuilder out = new StringBuilder();
  private final int depth;
  private boolean math;

  private LatexText(String latex, boolean math, int depth) {
    in = new LatexSource(latex);
    this.math = math;
    this.depth = depth;
  }

  static String of(String latex) {
    return Typography.tidy(new LatexText(latex, false, 0).text());
  }

  private String inner(String latex) {
    return depth > Limits.NESTING ? latex : new LatexText(latex, math, depth + 1).text();
  }

  private String text() {
    while (in.hasMore()) {
      char next = in.next();
      switch (next) {
        case '\\' -> command(in.name());
        case '$' -> math = !math;
        case '{', '}' -> {}
        case '~', '&' -> out.append(' ');
        case '^' -> out.append(Typography.raised(inner(in.argument())));
        case '_' ->
            out.append(math ? Typography.lowered(out.toString(), inner(in.argument())) : "_");
        case '-' -> out.append(in.skip("--") ? '—' : in.skip("-") ? '–' : '-');
        default -> out.append(next);
      }
    }
    return out.toString();
  }

  private void command(String name) {
    if (name.length() == 1 && !Character.isLetter(name.charAt(0))) {
      symbol(name.charAt(0));
      return;
    }
    switch (name) {
      case "textsuperscript", "sym", "tnote" -> out.append(Typography.raised(inner(in.argument())));
      case "textsubscript" -> out.append(Typography.lowered(out.toString(), inner(in.argument())));
      case "begin" -> {
        in.argument();
        in.options();
        in.argument();
      }
      case "end" -> in.argument();
      default -> word(name);
    }
  }

  private void symbol(char sign) {
    switch (sign) {
      case '(', ')' -> math = sign == '(';
      case ',' -> out.append('\u2009');
      case '\\' -> {
        in.options();
        out.append(' ');
      }
      case ';', ':' -> out.append(' ');
      case '!', '-', '/' -> {}
      default ->
          out.append(
              ACCENTS.containsKey(sign)
                  ? Normalizer.normalize(
                      inner(in.argument()) + ACCENTS.get(sign), Normalizer.Form.NFC)
                  : sign);
    }
  }

  private void word(String name) {
    if (SIGNS.containsKey(name)) {
      out.append(SIGNS.get(name));
    } else if (SILENT.containsKey(name)) {
      in.skip("*");
      for (int left = requireNonNull(SILENT.get(name)); left >= 0; left--) {
        in.options();
        if (left > 0) {
          in.argument();
        }
      }
    } else if (STYLE.matcher(name).matches()) {
      out.append(name.matches("q?quad|newline|linebreak") ? " " : "");
    } else if (ERROR.matcher(name).matches() && in.hasArgument()) {
      out.append(" ± ");
    } else if (!WRAPS.matcher(name).matches()) {
      authorsMacro(name);
    }
  }

  /**
   * One around a whole cell only marks it. Any other may stand for a figure, which must not vanish
   * or run into the next.
   */
  private void authorsMacro(String name) {
    boolean first = out.toString().isBlank();
    String argument = in.hasArgument() ? inner(in.argument()) : "";
    out.append(
        FUNCTION.matcher(name).matches()
            ? name + argument
            : first && !argument.isEmpty() && !in.hasArgument()
                ? argument
                : "\\" + name + " " + argument + " ");
  }
}
