# yaml-language-server: $schema=../../experiments/schema.json
#
# Triptych's own recommenders against the published figures for them, with the published settings.
# The table is in the paper's additional material.
format: 1
name: baselines
paper: Ferrari Dacrema, Boglio, Cremonesi and Jannach, A Troubling Analysis of Reproducibility and Progress in Recommender Systems Research
licence: Apache-2.0

parameters:
  split: {type: data, value: ml-1m-spectralcf, about: a user and their items on each line}
  baseline: {type: choices, value: "popular,jaccard,cosine,rp3beta,ease", choices: [popular, jaccard, cosine, rp3beta, ease]}

steps:
  - name: pairs
    takes: [split]
    run: |
      for side in train test; do
        awk 'BEGIN { print "user,item" } { for (i = 2; i <= NF; i++) print $1 "," $i }' "$split/${side}_users.dat" > "$OUT/$side.csv"
      done
  - name: evaluate
    for_each: [baseline]
    takes: []
    run: |
      case $baseline in
        jaccard) set -- --k 135 --neighbours-of candidate ;;
        cosine) set -- --k 615 --neighbours-of candidate --weighting tfidf ;;
        rp3beta) set -- --k 537 --alpha 0.7551 --beta 0.5412 --normalise=false ;;
        ease) set -- --lambda 292 ;;
      esac
      "$TRIPTYCH" itemcf evaluate --train "$pairs/train.csv" --test "$pairs/test.csv" --method "$baseline" --n 20 "$@" --format csv > "$OUT/measures.csv"

tables:
  - name: table32
    title: Table 32
    from: evaluate/measures.csv
    keys: [baseline]
    published:
      file: table32.txt
      rename: {user_recall: REC@20, popular: TopPopular, jaccard: ItemKNN CF jaccard, cosine: ItemKNN CF cosine}

claims:
  - id: table32
    statement: The five baselines have the recall of Table 32
    measure: {kind: cells, table: table32}
    expect: {as_printed: last-digit}
    why: the methods are deterministic, but for ties and the precision of their arithmetic
