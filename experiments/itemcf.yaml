# yaml-language-server: $schema=schema.json
format: 1
name: itemcf
paper: Li and Li, Design and Implementation of Recommendation System Based on Spark
order: 3
licence: Apache-2.0
module: jobs/itemcf/spark
about: Recommends films that are like those a person has rated, and reports how good the lists are and that Spark makes it faster.

# The report's words for columns, and for the values of keys.
labels:
  l: L
  l_is: Table 3's L is
  reading: L read as
  list_length: list length
  k: neighbours an item
  n: items in a list
  test_share: share held out
  spark_s: our Spark job (s)
  textbook_s: textbook Spark job (s)
  distance: distance from Table 3
  rmse: rating error (RMSE)
  ndcg: ranking quality (nDCG)
  map: mean average precision
  precision_p: p-value of the gain in precision
  ndcg_p: p-value of the gain in nDCG
  least_rating: lowest rating counted
  neighbours_of: whose neighbours
  coverage_of: coverage out of
  similarity_weighted: mean of the neighbours, weighted
  item_mean: the item's mean
  one_process: one process
  settled: warmed up
  host_load: share of the host in use
  interference: share slower with all nodes busy
  alone_s: kernel alone (s)
  all_at_once_s: kernel with all nodes busy (s)

parameters:
  ratings: {type: data, value: ml-1m, stand_in: ml-small-2016, about: a data set or a ratings file}
  seed: {type: integer, value: 1, about: "the first split's seed; each repeat adds 1"}
  repeats: {type: integer, value: 4, min: 1, about: splits to average}
  l: {type: integers, value: "20,40,60,80", min: 1, about: the values of Table 3's column L}
  test_share: {type: number, value: 0.25, min: 0.001, max: 0.999, about: held out where L is the list length}
  k: {type: integer, value: 20, min: 1, about: neighbours where L is the list length}
  k_reading_test_share: {type: number, value: 0.125, min: 0.001, max: 0.999, about: held out where L is K}
  n: {type: integer, value: 10, min: 1, about: list length where L is K}
  neighbours_of: {type: choice, value: history, choices: [history, candidate], about: the reading of formula 5}
  min_item_count: {type: integer, value: 1, min: 1, about: fewest users of an item}
  min_pair_count: {type: integer, value: 1, min: 1, about: fewest shared users of two items}
  blocks: {type: integer, value: 2, min: 1, max: 1000, about: Spark counts blocks x blocks tiles of item pairs}
  methods:
    type: choices
    value: popular,normalised
    paper: cosine,jaccard,shrunk,damped,normalised,popular,rp3beta,ease
    effort: true
    choices: [paper, cosine, jaccard, shrunk, damped, normalised, popular, rp3beta, ease]
    about: what the paper's method is compared with
  method_repeats: {type: integer, value: 1, paper: 4, effort: true, min: 1, about: splits of that comparison}
  ease_items: {type: integer, value: 5000, min: 0, about: EASE is left out above this many items}
  protocols: {type: choice, value: few, paper: all, effort: true, choices: [few, all], about: how many readings of Table 3 to try; 20 or 1440}
  time_repeats: {type: integer, value: 3, stand_in: 1, paper: 5, effort: true, min: 1, about: "the fewest timings to take, times 4 on a held node"}
  copies: {type: integers, value: "1", paper: "1,3,10", effort: true, min: 1, max: 1000, about: "on nodes that are held to a share of the cores, how many copies of every user to time"}
  time_budget: {type: number, value: 1, stand_in: 0, paper: 20, effort: true, min: 0, about: "seconds for each warm-up, times 30 on a held node, and for further timings of each row"}
  file_encoding: {type: choice, value: UTF-8, choices: [UTF-8, UTF-16, GBK, GB18030, Big5, Shift_JIS, windows-31j, EUC-JP, ISO-8859-1, windows-1252], about: of the ratings}
  columns: {type: text, value: usual, about: of the ratings as for --columns}
  bad_rows: {type: choice, value: refuse, choices: [refuse, skip], about: what becomes of a faulty row of the ratings}

facts: [prepare/facts.csv, quality/facts.csv]

tables:
  - name: table3
    title: Quality of the lists under both readings of L
    from: evaluate/table3.csv
    keys: [reading, l]
    samples: splits
    roles: {spread: "{}_sd"}
    published:
      # The paper has one table, and each reading is held against it.
      same_for: [reading]
      columns: [l, precision, recall, coverage]
      rows:
        - [20, 0.2074, 0.1023, 0.1537]
        - [40, 0.1937, 0.0982, 0.1489]
        - [60, 0.1836, 0.0957, 0.1375]
        - [80, 0.1793, 0.0902, 0.1287]
  - {name: splits, title: Table 3 split by split, from: evaluate/splits.csv, keys: [reading, l], repeats: seed}
  - {name: protocols, title: "Every protocol tried, by its distance from Table 3", from: protocols/protocols.csv, keys: [rank]}
  - {name: protocol_choices, title: The choices that matter most for that distance, from: protocols/choices.csv, keys: [choice, option]}
  - {name: protocol_checks, title: The five closest protocols on fresh splits, from: protocols/fresh.csv, keys: [rank], repeats: seed}
  - {name: closest_protocol, title: Table 3 by the closest protocol on fresh splits, from: protocols/closest.csv, keys: [l], roles: {spread: "{}_sd"}}
  - {name: rmse, title: Rating prediction, from: evaluate/rmse.csv, keys: [prediction], roles: {spread: "{}_sd"}}
  - {name: methods, title: The paper's method beside others, from: quality/methods.csv, keys: [method], roles: {spread: "{}_sd"}}
  - {name: times, title: One process beside Spark, from: time/times.csv, keys: [ratings], timed: true, samples: rounds, roles: {spread: "{}_sd", half_interval: "{}_ci"}}
  - {name: rounds, title: The timings behind those means, from: time/rounds.csv, keys: [ratings], repeats: repeat, timed: true}
  - {name: sizes, title: "One process, our Spark job and the textbook job, by size", from: time/sizes.csv, keys: [ratings], timed: true, optional: true, roles: {spread: "{}_sd", half_interval: "{}_ci"}}
  - {name: model, title: "Did the scale model hold? Each node's kernel alone, and with all nodes busy", from: time/model.csv, keys: [node], timed: true, optional: true}
  - {name: samples, title: Every timing, from: time/samples.csv, keys: [work, size, repeat], timed: true}

conditions:
  movielens_1m:
    fact: ratings_sha256
    equals: 927a392397fb028e4974abbda37b71dca5614cfbeb9d7d66b364039c6bd58450
    otherwise: needs MovieLens 1M; get it with `triptych data fetch ml-1m`
  quarter_held_out: {fact: test_share, equals: 0.25, otherwise: the paper holds out a quarter; leave test_share at 0.25}
  four_splits: {fact: repeats, at_least: 4, otherwise: the paper averages 4 splits; set repeats=4}
  every_protocol: {fact: protocols, equals: all, otherwise: needs every protocol to be tried}
  four_nodes: {fact: independent_nodes, at_least: 4, otherwise: needs 4 nodes that do not compete for cores; `triptych reproduce itemcf --clusters` builds them}

claims:
  - id: table3_recall_as_labelled
    statement: Table 3's recall is possible with L as the length of the list (its smallest step from row to row)
    measure: {kind: smallest_step, table: table3, column: recall, along: l, where: {reading: list_length}}
    expect: {at_least: 0}
    why: a longer list keeps every hit of a shorter one, so by formula 7 no step can be negative
  - id: table3_coverage_as_labelled
    statement: Table 3's coverage is possible with L as the length of the list (its smallest step from row to row)
    measure: {kind: smallest_step, table: table3, column: coverage, along: l, where: {reading: list_length}}
    expect: {at_least: 0}
    why: a longer list keeps every item of a shorter one, so by formula 8 no step can be negative

  # The paper concludes from the order of Table 3's rows. So each margin is half the smallest gap between
  # two rows, or the 95% sampling error of a mean of 4 splits (about one split's deviation) if that is more.
  - id: precision_as_list_length
    statement: Precision is as in Table 3, with L as the length of the list
    measure: {kind: value, table: table3, column: precision, where: {reading: list_length}}
    each: l
    each_as: lists of {} items
    expect: {within: 0.0022}
    why: errors of half the smallest gap between its rows, 0.43 points, could reorder them; a mean of 4 splits errs by up to 0.14 points
    needs: [movielens_1m, quarter_held_out, four_splits]
  - id: recall_as_list_length
    statement: Recall is as in Table 3, with L as the length of the list
    measure: {kind: value, table: table3, column: recall, where: {reading: list_length}}
    each: l
    each_as: lists of {} items
    expect: {within: 0.0013}
    why: errors of half the smallest gap between its rows, 0.25 points, could reorder them; a mean of 4 splits errs by up to 0.11 points
    needs: [movielens_1m, quarter_held_out, four_splits]
  - id: coverage_as_list_length
    statement: Coverage is as in Table 3, with L as the length of the list
    measure: {kind: value, table: table3, column: coverage, where: {reading: list_length}}
    each: l
    each_as: lists of {} items
    expect: {within: 0.007}
    why: a mean of 4 splits errs by up to 0.7 points, which is more than the 0.24 that could reorder the rows
    needs: [movielens_1m, quarter_held_out, four_splits]

  # The protocol of Xiang Liang's 推荐系统实践, which the paper cites: L is K, lists of 10, 1/8 held out.
  - id: precision_as_neighbours
    statement: Precision is as in Table 3, with L as the number of neighbours
    measure: {kind: value, table: table3, column: precision, where: {reading: neighbours}}
    each: l
    each_as: "{} neighbours an item"
    expect: {within: 0.0032}
    why: a mean of 4 splits errs by up to 0.32 points, which is more than the 0.22 that could reorder the rows
    needs: [movielens_1m, four_splits]
  - id: recall_as_neighbours
    statement: Recall is as in Table 3, with L as the number of neighbours
    measure: {kind: value, table: table3, column: recall, where: {reading: neighbours}}
    each: l
    each_as: "{} neighbours an item"
    expect: {within: 0.0017}
    why: a mean of 4 splits errs by up to 0.17 points, which is more than the 0.13 that could reorder the rows
    needs: [movielens_1m, four_splits]
  - id: coverage_as_neighbours
    statement: Coverage is as in Table 3, with L as the number of neighbours
    measure: {kind: value, table: table3, column: coverage, where: {reading: neighbours}}
    each: l
    each_as: "{} neighbours an item"
    expect: {within: 0.0028}
    why: a mean of 4 splits errs by up to 0.28 points, which is more than the 0.24 that could reorder the rows
    needs: [movielens_1m, four_splits]
  - id: table3_precision_over_recall
    statement: With lists of one length, precision over recall is the same in every row of Table 3 (largest less smallest)
    measure: {kind: range, table: table3, column: precision, over: recall, where: {reading: neighbours}}
    expect: {below: 0.02}
    why: by formulas 6 and 7 the ratio is held-out ratings over listed items, whatever L is; fresh splits and rounding move it by under 1% of its value of 2
    needs: [movielens_1m]

  - id: some_protocol_gives_table3
    statement: Some defensible protocol gives Table 3 (mean distance from its twelve figures, on fresh splits)
    measure: {kind: smallest, table: protocol_checks, column: distance}
    expect: {below: 0.003}
    why: the twelve margins with L as K average 0.26 points, and one split of the right protocol would lie about 0.2 points from a mean of 4
    searched: true
    needs: [movielens_1m, every_protocol]

  - id: spark_is_faster
    statement: Spark lowers the run time (one process's time over Spark's)
    measure: {kind: value, table: times, column: one_process_s, over: spark_s}
    expect: {above: 1}
    why: the abstract gives no figure, so any speed-up counts
    needs: [movielens_1m, four_nodes]
    slowed: {column: spark_s, by: interference}

headlines:
  - id: short_lists_are_best
    statement: Longer lists of recommendations lower recall and coverage
    where: section 3.2
    claims: [table3_recall_as_labelled, table3_coverage_as_labelled]
    explanations:
      - text: "A longer list keeps every hit of a shorter one. From 20 to 80 items, the share of liked films that we find rises from {short%} to {long%} (paper: falls from 10.2% to 9%)."
        figures:
          short: {kind: value, table: table3, column: recall, where: {reading: list_length, l: 20}}
          long: {kind: value, table: table3, column: recall, where: {reading: list_length, l: 80}}
  - id: table3_figures
    statement: On MovieLens 1M the method has the precision, recall and coverage of Table 3
    where: section 3.2
    claims: [precision_as_list_length, recall_as_list_length, coverage_as_list_length]
    or:
      - [precision_as_neighbours, recall_as_neighbours, coverage_as_neighbours, table3_precision_over_recall]
      - [some_protocol_gives_table3]
    explanations:
      - text: "With lists of 20, {precision%} of the films that we list are liked (paper: 20.7%). Of {count} ways to run the test, even the closest misses the table by {distance*100} percentage points on average."
        figures:
          precision: {kind: value, table: table3, column: precision, where: {reading: list_length, l: 20}}
          count: {kind: largest, table: protocols, column: rank}
          distance: {kind: smallest, table: protocol_checks, column: distance}
  - id: spark_is_faster
    statement: Spark lowers the run time
    where: abstract
    claims: [spark_is_faster]
    explanations:
      - text: On a million ratings Spark took {ratio} times as long as one process, and on ten million, made by copying the users, {large} times (the paper gives no figure).
        figures:
          ratio: {kind: value, table: sizes, column: spark_s, over: one_process_s, where: {ratings: 1000209}}
          large: {kind: value, table: sizes, column: spark_s, over: one_process_s, where: {ratings: 10002090}}
      - text: Spark took {ratio} times as long as one process (the paper gives no figure).
        figures:
          ratio: {kind: value, table: times, column: spark_s, over: one_process_s}

layouts:
  - name: list_length
    title: "Table 3: quality of the recommendations in percent, by the length L of the list"
    table: table3
    where: {reading: list_length}
    rows: l
    percent: true
    decimals: 2
    columns:
      - {label: Precision (%), column: precision}
      - {label: Recall (%), column: recall}
      - {label: Coverage (%), column: coverage}
    notes:
      - text: Precision is the share of the listed films that were liked, recall that of the liked films that were listed, and coverage that of all films that are on some list.
  - name: neighbours
    title: "Table 3: quality of the recommendations in percent, with L read as the number of neighbours of a film"
    table: table3
    where: {reading: neighbours}
    rows: l
    percent: true
    decimals: 2
    columns:
      - {label: Precision (%), column: precision}
      - {label: Recall (%), column: recall}
      - {label: Coverage (%), column: coverage}
    notes:
      - text: The paper's recall and coverage fall as L grows, which cannot happen as a list gets longer. This is the reading of the book that it cites.

charts:
  - name: protocols
    title: Specification curve of Table 3
    table: protocols
    x: rank
    across: protocols, the closest first
    up: mean distance from Table 3 (0.01 is a percentage point)
    log: true
    lines:
      - {label: All protocols, column: distance}
      - {label: L as list length with 20 neighbours, column: distance, where: {l_is: list length with K 20}}
      - {label: L as neighbours with lists of 10, column: distance, where: {l_is: K with lists of 10}}
  - name: precision
    title: Precision against L (Table 3)
    table: table3
    x: l
    across: Table 3's L (items in a list, or neighbours an item)
    up: share of the listed items that were liked
    lines:
      - {label: L as list length, column: precision, where: {reading: list_length}}
      - {label: L as neighbours, column: precision, where: {reading: neighbours}}
      - {label: Table 3, column: paper_precision}
  - name: recall
    title: Recall against L (Table 3)
    table: table3
    x: l
    across: Table 3's L (items in a list, or neighbours an item)
    up: share of the liked items that were listed
    lines:
      - {label: L as list length, column: recall, where: {reading: list_length}}
      - {label: L as neighbours, column: recall, where: {reading: neighbours}}
      - {label: Table 3, column: paper_recall}
  - name: coverage
    title: Coverage against L (Table 3)
    table: table3
    x: l
    across: Table 3's L (items in a list, or neighbours an item)
    up: share of all items that are on some list
    lines:
      - {label: L as list length, column: coverage, where: {reading: list_length}}
      - {label: L as neighbours, column: coverage, where: {reading: neighbours}}
      - {label: Table 3, column: paper_coverage}
  - name: speed_up
    title: Spark's speed-up over one process
    table: sizes
    x: ratings
    across: ratings
    up: times as fast as one process (above 1, Spark wins)
    log: true
    lines:
      - {label: Our Spark job, column: one_process_s, over: spark_s}
      - {label: The textbook Spark job, column: one_process_s, over: textbook_s}

findings:
  - text: >-
      The paper says that lists of 80 films hold {paper%} of the liked ones, and ours hold {labelled%}. If its 80 is instead the
      number of similar films that the method keeps for each film, we get {other%}.
    figures:
      paper: {kind: value, table: table3, column: paper_recall, where: {reading: neighbours, l: 80}}
      labelled: {kind: value, table: table3, column: recall, where: {reading: list_length, l: 80}}
      other: {kind: value, table: table3, column: recall, where: {reading: neighbours, l: 80}}
  - text: The best precision is {labelled%} with L as the list's length, and {other%} with L as the number of neighbours.
    figures:
      labelled: {kind: largest, table: table3, column: precision, where: {reading: list_length}}
      other: {kind: largest, table: table3, column: precision, where: {reading: neighbours}}
