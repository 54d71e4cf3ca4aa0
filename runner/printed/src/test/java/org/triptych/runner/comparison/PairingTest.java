package org.triptych.runner.comparison;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.triptych.formats.Literal;
import org.triptych.runner.printed.TableFile;

class PairingTest {
  private static final String PAPER =
      "Method\tIris\tWine\n"
          + "k-NN†\t0.91 ± 0.02\t0.71 ± 0.03\n"
          + "Random Forest (ours)\t0.95 ± 0.01\t0.88 ± 0.04\n";

  private static Pairing renaming(Map<String, String> labels) {
    return new Pairing(labels, Set.of(), Map.of(), 1, List.of(), Optional.empty());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "method,wine,iris\nrandom_forest,0.88 (0.04),0.95 (0.01)\nknn,0.71 (0.03),0.91 (0.02)\n",
        "data,knn,random forest\niris,0.91±0.02,0.95±0.01\nwine,0.71±0.03,0.88±0.04\n",
        "data,method,mean,std\n"
            + "iris,knn,.91,.02\n"
            + "wine,knn,.71,.03\n"
            + "iris,random forest,.95,.01\n"
            + "wine,random forest,.88,.04\n",
        "data,method,accuracy,sd,date\n"
            + "iris,knn,.91,.02,May\n"
            + "wine,knn,.71,.03,May\n"
            + "iris,random forest,.95,.01,June\n"
            + "wine,random forest,.88,.04,May\n",
        "method,iris_mean,iris_std,wine_mean,wine_std\n"
            + "knn,.91,.02,.71,.03\n"
            + "random forest,.95,.01,.88,.04\n",
        "method,statistic,iris,wine\n"
            + "knn,estimate,.91,.71\n"
            + "knn,std.error,.02,.03\n"
            + "random forest,estimate,.95,.88\n"
            + "random forest,std.error,.01,.04\n",
        ",iris,wine\nknn,.91,.71\n,(.02),(.03)\nrandom forest,.95,.88\n,(.01),(.04)\n",
        "method;iris;wine\nknn;0,91 (0,02);0,71 (0,03)\nrandom forest;0,95 (0,01);0,88 (0,04)\n"
      })
  void oursMayHaveAnyShapeAndOrder(String ours) {
    assertThat(Checked.of(PAPER, ours).counts()).isEqualTo("8 figures: 8 same");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Age < 30 | age > 30
          BERT+CRF | BERT-CRF
          dose 0.5 | dose 5
          Income (log) | income
          en-de | de-en
          + dropout | - dropout
          Age² | age
          Time (s) | time (ms)
          """)
  void labelsThatMeanOtherThingsAreNoPartners(String paper, String ours) {
    assertThat(
            Checked.of("term\tb\n" + paper + "\t1.5\nz\t2.5\n", "term,b\n" + ours + ",1.5\nz,2.5\n")
                .differences())
        .containsExactly(paper + ", b: missing");
  }

  @Test
  void aLabelWithoutAPartnerGetsTheNearestAndCanBeRenamed() {
    String paper = "\tOLS\nEducation\t0.08 (0.01)\nExperience\t0.03 (0.02)\n";
    String ours = "term,OLS,noise\nexper,0.03,0.02\neduc,0.08,0.01\n";
    assertThat(Checked.of(paper, ours).comparison().unpaired())
        .extracting(lone -> lone.rename().orElseThrow())
        .containsExactly(Map.entry("educ", "Education"), Map.entry("exper", "Experience"));
    assertThat(
            Checked.of(
                    paper,
                    ours,
                    renaming(
                        Map.of("educ", "Education", "exper", "Experience", "noise", "OLS:error")))
                .counts())
        .isEqualTo("4 figures: 4 same");
    assertThatThrownBy(() -> Checked.of(paper, ours, renaming(Map.of("educ", "Educatoin"))))
        .hasMessageContaining("did you mean \"Education\"");
    assertThatThrownBy(() -> Checked.of(paper, ours, renaming(Map.of("edu", "Education"))))
        .hasMessageContaining("did you mean \"educ\"");
  }

  @Test
  void positionCountsOnlyWhenAsked() {
    String paper = "\tA\tB\nx\t1.1\t1.2\ny\t2.1\t2.2\n";
    String ours = "k,c,d\np,1.1,1.2\nq,2.1,2.2\n";
    Pairing inOrder =
        new Pairing(Map.of(), Set.of(Axis.values()), Map.of(), 1, List.of(), Optional.empty());
    assertThat(Checked.of(paper, ours).counts()).isEqualTo("4 figures: 4 missing");
    assertThat(Checked.of(paper, ours, inOrder).counts()).isEqualTo("4 figures: 4 same");
    assertThatThrownBy(() -> Checked.of(paper, ours + "r,3,4\n", inOrder))
        .hasMessageContaining("2 rows of figures and we have 3");
  }

  @Test
  void whatCouldHaveTwoPartnersHasNone() {
    String paper = "Method\tScore\nA\t0.5\nB\t0.6\n";
    String ours = "split,method,score\ndev,A,0.5\ndev,B,0.6\ntest,A,0.7\ntest,B,0.8\n";
    assertThat(Checked.of(paper, ours).figures())
        .extracting(CheckedFigure::hint)
        .allMatch(hint -> hint.startsWith("several of our rows fit"));
    assertThat(
            Checked.of(
                    paper,
                    ours,
                    new Pairing(
                        Map.of(),
                        Set.of(),
                        Map.of("split", Literal.text("dev")),
                        1,
                        List.of(),
                        Optional.empty()))
                .counts())
        .isEqualTo("2 figures: 2 same");
    assertThat(
            Checked.of(
                    "\tScore\nPanel A: Men\nage\t0.5\nPanel B: Women\nage\t0.5\n",
                    "term,score\nage,0.5\n")
                .counts())
        .isEqualTo("2 figures: 2 missing");
  }

  @Test
  void panelsAndModelNumbersFindTheirRowsInALongTable() {
    String paper =
        "\t(1)\t(2)\n"
            + "Panel A: Men\n"
            + "age\t0.5\t0.6\n"
            + "\t(0.1)\t(0.2)\n"
            + "Panel B: Women\n"
            + "age\t0.7\t0.8\n"
            + "\t(0.3)\t(0.4)\n";
    String ours =
        "sex,model,term,estimate,std.error,p.value\n"
            + "women,m2,age,.8,.4,.1\n"
            + "men,m1,age,.5,.1,.1\n"
            + "men,m2,age,.6,.2,.1\n"
            + "women,m1,age,.7,.3,.1\n";
    assertThat(Checked.of(paper, ours).counts()).isEqualTo("8 figures: 8 same");
  }

  @Test
  void aSquareTableKeepsItsRowsAndColumnsApart() {
    assertThat(
            Checked.of("\tcat\tdog\ncat\t5\t1\ndog\t3\t9\n", ",cat,dog\ncat,5,3\ndog,1,9\n")
                .differences())
        .containsExactly("cat, dog: large", "dog, cat: large");
  }

  @Test
  void oneJsonObjectIsARowOrAColumn() {
    TableFile ours = Checked.text("metrics.json", "{\n \"accuracy\": 0.912,\n \"loss\": 0.2\n}");
    for (String paper :
        List.of("Accuracy  Loss\n91.2%  0.20\n", "Metric  Value\nAccuracy  0.91\nLoss  0.2\n")) {
      assertThat(Checked.of(Checked.text("paper.txt", paper), ours, Pairing.BY_LABELS).counts())
          .isEqualTo("2 figures: 2 same");
    }
  }

  @Test
  void ourLabelsDivideAHeaderThatLostItsLayout() {
    assertThat(
            Checked.of(
                    "model top one error top five error\nsmall 30.2 10.1\nlarge 24.5 7.3\n",
                    "model,top_one_error,top_five_error\nsmall,30.2,10.1\nlarge,24.5,7.3\n")
                .counts())
        .isEqualTo("4 figures: 4 same");
  }

  @Test
  void checkMarksLabelTheRowsOfAnAblation() {
    assertThat(
            Checked.of(
                    "Attention\tDropout\tBLEU\n✓\t✗\t20.1\n✗\t✓\t18.2\n✓\t✓\t22.3\n",
                    "attention,dropout,bleu\nTrue,True,22.3\nFalse,True,18.2\nTrue,False,20.1\n")
                .counts())
        .isEqualTo("3 figures: 3 same");
  }
}
