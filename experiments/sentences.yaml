# yaml-language-server: $schema=schema.json
format: 1
name: sentences
paper: Ning, Wang and Li, Calculation of Sentence Group Similarity Based on Hadoop
language: zh
order: 1
licence: Apache-2.0
module: jobs/sentences/mapreduce
about: Finds the stored Chinese sentence that is closest in meaning to a question, and says that a Hadoop cluster does so faster than one machine.

# The report's words for columns, and for the values of keys.
labels:
  one_process_s: one machine (s)
  equal_work: at equal work
  mapreduce_s: MapReduce (s)
  nodes3_s: 3 nodes (s)
  nodes5_s: 5 nodes (s)
  generated_sentences: filler sentences
  mean_keywords: keywords a sentence
  work_s: work on one machine (s)
  queries: queries in the batch
  mrr: mean of 1/rank
  top1: share of right first answers
  character_tfidf: character TF-IDF
  bm25_bigrams: BM25 on character pairs
  one_process: one process
  two_passes: two MapReduce jobs
  word_pairs: the word-pair job
  fast_kernel: fast kernel
  settled: warmed up
  host_load: share of the host in use
  interference: share slower with all nodes busy
  alone_s: kernel alone (s)
  all_at_once_s: kernel with all nodes busy (s)
  low: 95% interval from
  high: 95% interval to
  spearman: rank correlation

parameters:
  lexicon: {type: data, value: hownet-2000, stand_in: cow, about: a data set or a HowNet folder}
  encoding: {type: choice, value: GBK, choices: [GBK, GB18030, UTF-8], about: of the HowNet files}
  # The paper's corpus was never published. The larger one adds rows, and the conditions below ask for those.
  corpus: {type: data, value: zh-sentences, paper: zh-open-sentences, effort: true, stand_in: libreoffice-help-zh, about: a data set or a file of sentences}
  # Model-written, with about 20 keywords: the middle of the paper's range.
  query:
    type: text
    value: 用户保存文件失败时，系统应当及时显示错误信息，自动记录操作日志，并通知管理人员尽快检查设备和恢复数据。
    about: the question to match
  sizes:
    type: integers
    value: "100,1034,5000"
    paper: "100,1034,31850,102187,511002"
    effort: true
    min: 1
    about: the corpus sizes of Table 2
  repeats: {type: integer, value: 4, stand_in: 1, paper: 3, effort: true, min: 1, about: the fewest timings of each size}
  time_budget: {type: number, value: 1.5, stand_in: 0, paper: 12, effort: true, min: 0, about: seconds for each warm-up and for further timings of each row}
  # The paper's 598 s for 31,850 sentences. Both are for the table equal_work, which only a cluster times.
  sentence_cost_ms: {type: number, value: 0, paper: 18.78, effort: true, min: 0, about: what a batch of queries makes one sentence cost on one node; 0 leaves that table out}
  most_work: {type: number, value: 600, min: 0, about: that table leaves out the sizes that would take one node more seconds than this}
  maps: {type: integer, value: 10, min: 1, max: 1000, about: mappers of each job}
  top: {type: integer, value: 3, min: 1, about: best sentences to list}
  long_query: {type: integer, value: 100, min: 0, about: more keywords than this go to the word-pair job}
  small_corpus: {type: integer, value: 100, min: 1, about: sentences given to the word-pair job}
  seed: {type: integer, value: 1, about: of the sentences that fill a small corpus up}
  rules: {type: choice, value: tables, choices: [tables, text], about: how HowNet relations are averaged}
  alpha: {type: number, value: 1.6, paper: 1.6, min: 0.001, about: path length at which sememes score a half}
  beta: {type: numbers, value: "0.5,0.2,0.17,0.13", paper: "0.5,0.2,0.17,0.13", min: 0, max: 1, about: weights of a definition's four parts}
  gamma: {type: number, value: 0.2, paper: 0.2, min: 0, max: 1, about: a specific word against a sememe}
  delta: {type: number, value: 0.2, paper: 0.2, min: 0, max: 1, about: anything against nothing}
  stsb: {type: data, value: stsb-zh, optional: true, about: labelled sentence pairs}
  lcqmc: {type: data, value: lcqmc, optional: true, about: labelled sentence pairs}
  cmrc: {type: data, value: cmrc2018-qa, optional: true, about: questions with answers}
  faq: {type: data, value: debian-faq-zh, optional: true, about: questions with answers}
  mc30: {type: data, value: mc30-zh, optional: true, about: labelled word pairs}
  cos960: {type: data, value: cos960, optional: true, about: labelled word pairs}
  quality_rows: {type: integer, value: 150, paper: 100000, effort: true, min: 2, about: most sentence pairs or questions taken from a set}
  file_encoding: {type: choice, value: UTF-8, choices: [UTF-8, UTF-16, GBK, GB18030, Big5, Shift_JIS, windows-31j, EUC-JP, ISO-8859-1, windows-1252], about: of the corpus}
  columns: {type: text, value: usual, about: of the corpus as for --columns}
  bad_rows: {type: choice, value: refuse, choices: [refuse, skip], about: what becomes of a faulty row of the corpus}

facts: [prepare/facts.csv, score/facts.csv]

tables:
  - name: table2
    title: Seconds for one question, by corpus size
    from: time/table2.csv
    keys: [sentences]
    timed: true
    samples: rounds
    roles: {spread: "{}_sd", half_interval: "{}_ci", predicted: "predicted_{}"}
    published:
      columns: [sentences, one_process_s, nodes3_s, nodes5_s]
      rows:
        - [100, 6.0, 36.130, 64.800]
        - [1034, 24.406, 53.455, 75.013]
        - [31850, 598.094, 567.600, 350.400]
        - [102187, 2013.531, 1745.400, 1093.800]
        - [511002, 9486.390, 7558.213, 4266.600]
  # A sentence costs us a two-hundredth of what it cost the paper, while starting Hadoop's jobs does not.
  # So the paper's sizes carry over only with its seconds of work, and these rows decide its claims on a cluster.
  - name: equal_work
    title: Seconds for a batch of queries that is as much work as the paper's one question
    from: time/equal_work/table2.csv
    keys: [sentences]
    timed: true
    optional: true
    samples: equal_work_rounds
    roles: {spread: "{}_sd", half_interval: "{}_ci", predicted: "predicted_{}"}
    published:
      columns: [sentences, one_process_s, nodes3_s, nodes5_s]
      rows:
        - [100, 6.0, 36.130, 64.800]
        - [1034, 24.406, 53.455, 75.013]
        - [31850, 598.094, 567.600, 350.400]
        - [102187, 2013.531, 1745.400, 1093.800]
        - [511002, 9486.390, 7558.213, 4266.600]
  - name: turning
    title: The seconds of work on one machine from which the cluster is faster
    from: time/equal_work/turning.csv
    keys: [nodes]
    timed: true
    optional: true
    # From the paper's Table 2, as ours are: on a straight line from the last loss to the first win.
    published: {columns: [nodes, work_s], rows: [[3, 304], [5, 122]]}
  - {name: model, title: "Did the scale model hold? Each node's kernel alone, and with all nodes busy", from: time/model.csv, keys: [node], timed: true, optional: true}
  - {name: matches, title: The sentences closest to the query, from: best/matches.csv, keys: [query, rank], quoted: [text]}
  - {name: agreement, title: The best match by all three ways, from: compare/agreement.csv, keys: [way, query]}
  - name: quality
    title: Agreement with people's labels
    from: quality/quality.csv
    keys: [set, method, measure]
    data: [lexicon, stsb, lcqmc, cmrc, faq, mc30, cos960]
    # The model rounds differently on other processors. Three of the FAQ's 138 questions are 0.022.
    approximate: {column: method, values: [neural, hybrid], within: 0.025}
  - {name: rounds, title: The timings for one question, from: time/rounds.csv, keys: [sentences], repeats: repeat, timed: true}
  - {name: equal_work_rounds, title: The timings for the batch, from: time/equal_work/rounds.csv, keys: [sentences], repeats: repeat, timed: true, optional: true}
  - {name: samples, title: Every timing, from: time/samples.csv, keys: [work, size, repeat], timed: true}

conditions:
  hownet: {fact: hownet_entries, at_least: 66181, otherwise: needs HowNet; get it with `triptych data fetch hownet-2000`}
  ten_maps: {fact: maps, equals: 10, otherwise: the paper uses 10 maps}
  small_corpus: {fact: real_sentences, at_least: 1034, otherwise: "needs 1,034 real sentences and sizes that reach that far"}
  full_corpus:
    fact: real_sentences
    at_least: 511002
    otherwise: needs the paper profile's 511,002 real sentences; get them with `triptych data fetch zh-open-sentences`
  five_nodes: {fact: independent_nodes, at_least: 5, otherwise: needs 5 nodes that do not compete for cores; `triptych reproduce sentences --clusters` builds them}
  only_five_nodes: {fact: nodes, equals: 5, otherwise: needs a cluster of exactly 5 nodes}
  papers_work: {fact: sentence_cost_ms, equals: 18.78, otherwise: needs the paper's seconds of work for a sentence}

claims:
  - id: small_inputs_faster_alone_100
    statement: 100 sentences are faster alone (MapReduce's time over one process's; the paper's is that of 3 nodes)
    paper: 6.02
    measure: {kind: value, table: table2, column: mapreduce_s, over: one_process_s, where: {sentences: 100}}
    expect: {above: 1}
    why: the claim is the direction; MapReduce on one machine has less fixed cost than on a cluster, so a run without a cluster tests it too
    needs: [hownet, ten_maps, small_corpus]
  - id: small_inputs_faster_alone_1034
    statement: 1,034 sentences are faster alone (MapReduce's time over one process's; the paper's is that of 3 nodes)
    paper: 2.19
    measure: {kind: value, table: table2, column: mapreduce_s, over: one_process_s, where: {sentences: 1034}}
    expect: {above: 1}
    why: the claim is the direction; MapReduce on one machine has less fixed cost than on a cluster, so a run without a cluster tests it too
    needs: [hownet, ten_maps, small_corpus]
  - id: more_nodes_slow_small_inputs
    statement: More nodes slow 100 sentences down (time on 5 nodes over time on 3)
    measure: {kind: value, table: equal_work, column: nodes5_s, over: nodes3_s, where: {sentences: 100}}
    expect: {above: 1}
    why: the claim is the direction
    needs: [hownet, ten_maps, five_nodes, only_five_nodes, papers_work]
    slowed: {column: nodes5_s, by: interference}
  - id: cluster_wins_from_some_size
    statement: The cluster wins from some size on (best speed-up of 5 nodes)
    measure: {kind: largest, table: equal_work, column: one_process_s, over: nodes5_s}
    prediction: {kind: largest, table: table2, column: one_process_s, over: predicted_nodes5_s}
    expect: {above: 1}
    why: the claim is the direction
    needs: [hownet, ten_maps, full_corpus, five_nodes, only_five_nodes, papers_work]
    slowed: {column: nodes5_s, by: interference}
  - id: speed_up_at_511002
    statement: 5 nodes are 2.2 times as fast as one machine on 511,002 sentences
    measure: {kind: value, table: equal_work, column: one_process_s, over: nodes5_s, where: {sentences: 511002}}
    expect: {factor: 1.3}
    why: the paper timed each size once, and its speed-ups at three large sizes span a factor of 1.3; beyond that, this size would no longer be the best
    needs: [hownet, ten_maps, full_corpus, five_nodes, only_five_nodes, papers_work]
    slowed: {column: nodes5_s, by: interference}
  - id: one_machine_is_linear
    statement: One machine's time is linear in size (exponent)
    measure: {kind: exponent, table: table2, column: one_process_s, along: sentences, from: 1034}
    expect: {within: 0.1}
    why: an exponent 0.1 off nearly doubles the cost of a sentence over these sizes, which is about all that the paper's cluster gains; the smallest size is left out, as mostly start-up
    needs: [hownet, full_corpus]
  - id: turning_point_in_text
    statement: The cluster first wins at 102,187 sentences (the text)
    paper: 102187
    measure: {kind: first_above_one, table: equal_work, column: one_process_s, over: nodes5_s, along: sentences}
    expect: {within: 0}
    why: the turning point is one of the table's sizes
    needs: [hownet, ten_maps, full_corpus, five_nodes, only_five_nodes, papers_work]
    slowed: {column: nodes5_s, by: interference}
  - id: turning_point_in_table
    statement: The cluster first wins at 31,850 sentences (Table 2)
    measure: {kind: first_above_one, table: equal_work, column: one_process_s, over: nodes5_s, along: sentences}
    expect: {within: 0}
    why: the turning point is one of the table's sizes
    needs: [hownet, ten_maps, full_corpus, five_nodes, only_five_nodes, papers_work]
    slowed: {column: nodes5_s, by: interference}

headlines:
  - id: small_inputs_faster_alone
    statement: Hadoop is slower than one machine on small inputs
    where: section 5.2
    claims: [small_inputs_faster_alone_100, small_inputs_faster_alone_1034]
    explanations:
      - text: "To match one question against 1,034 sentences, 3 nodes took {cluster} s and one machine {alone} s (paper: 53.5 s and 24.4 s)."
        figures:
          cluster: {kind: value, table: table2, column: nodes3_s, where: {sentences: 1034}}
          alone: {kind: value, table: table2, column: one_process_s, where: {sentences: 1034}}
      - text: "On 1,034 sentences MapReduce took {ratio} times as long as one process (paper: 2.2 times)."
        figures:
          ratio: {kind: value, table: table2, column: mapreduce_s, over: one_process_s, where: {sentences: 1034}}
  - id: cluster_wins_on_large_inputs
    statement: A Hadoop cluster is faster than one machine on large inputs
    where: sections 5.2 and 6
    claims: [cluster_wins_from_some_size]
    explanations:
      - text: "With a batch of questions sized to the paper's work on {size} sentences, 5 nodes were {ratio} times as fast as one machine (paper: {paper} times)."
        figures:
          size: {kind: largest, table: equal_work, column: sentences}
          ratio: {kind: last, table: equal_work, column: one_process_s, over: nodes5_s, along: sentences}
          paper: {kind: last, table: equal_work, column: paper_one_process_s, over: paper_nodes5_s, along: sentences}
      - text: "On {size} sentences, a size that the paper lacks, 5 nodes were {ratio} times as fast as one machine."
        figures:
          size: {kind: largest, table: equal_work, column: sentences}
          ratio: {kind: last, table: equal_work, column: one_process_s, over: nodes5_s, along: sentences}
      - text: The paper's 5 nodes were up to 2.2 times as fast, and we have no such figure.
  - id: turning_point
    statement: The cluster starts to win at 102,187 sentences
    where: section 5.2
    claims: [turning_point_in_text]
    explanations:
      - text: The paper's text says so, but in its own Table 2 the cluster already wins at 31,850 sentences; with a batch sized to that work, ours first wins at {size}.
        figures:
          size: {kind: first_above_one, table: equal_work, column: one_process_s, over: nodes5_s, along: sentences}
      - text: The paper's text says so, but in its own Table 2 the cluster already wins at 31,850 sentences, by 350 s to 598 s.

layouts:
  - name: one_question
    title: "Table 2: seconds to match one question, as the paper describes it"
    table: table2
    rows: sentences
    columns:
      - {label: One machine, column: one_process_s}
      - {label: 3 nodes, column: nodes3_s}
      - {label: 5 nodes, column: nodes5_s}
    notes:
      - text: >-
          A sentence costs us far less than it cost the paper. At that speed the mean time of 5 nodes is first below
          that of one machine at {size} sentences.
        figures:
          size: {kind: first_above_one, table: table2, column: one_process_s, over: nodes5_s, along: sentences}
      - text: >-
          A sentence costs us far less than it cost the paper. At that speed the cluster never wins: at best, the mean time
          of 5 nodes is {ratio} times that of one machine.
        figures:
          ratio: {kind: smallest, table: table2, column: nodes5_s, over: one_process_s}
      - text: This run had no cluster of 5 nodes; `--clusters` builds one.
  - name: equal_work
    title: "Table 2 at equal work: seconds for a batch of queries that is sized to take one machine the paper's time"
    table: equal_work
    rows: sentences
    columns:
      - {label: One machine, column: one_process_s}
      - {label: 3 nodes, column: nodes3_s}
      - {label: 5 nodes, column: nodes5_s}
      - {label: Speed-up of 5 nodes, column: one_process_s, over: nodes5_s}
    notes:
      - text: >-
          The batch has {queries} queries. Where one machine's time is near the paper's, that is by design and no agreement;
          the speed-ups are the result, and they decide the claims about the cluster.
        figures:
          queries: {kind: largest, table: equal_work, column: queries}

charts:
  - name: topologies
    title: "Figure 3: seconds to match one question, by corpus size and number of nodes"
    table: table2
    x: sentences
    across: sentences
    up: seconds
    log: true
    lines:
      - {label: One machine, column: one_process_s}
      - {label: One machine, column: paper_one_process_s}
      - {label: 3 nodes, column: nodes3_s}
      - {label: 3 nodes, column: paper_nodes3_s}
      - {label: 5 nodes, column: nodes5_s}
      - {label: 5 nodes, column: paper_nodes5_s}
  - name: speed_up
    title: The cluster's speed-up over one machine, at equal work
    table: equal_work
    x: sentences
    across: sentences
    up: times as fast as one machine (above 1, the cluster wins)
    log: true
    lines:
      - {label: 3 nodes, column: one_process_s, over: nodes3_s}
      - {label: 3 nodes, column: paper_one_process_s, over: paper_nodes3_s}
      - {label: 5 nodes, column: one_process_s, over: nodes5_s}
      - {label: 5 nodes, column: paper_one_process_s, over: paper_nodes5_s}
  - name: kernels
    title: Three ways to the same answer
    table: table2
    x: sentences
    across: sentences
    up: seconds
    log: true
    lines:
      - {label: The paper's kernel in one process, column: one_process_s}
      - {label: The paper's kernel as MapReduce, column: mapreduce_s}
      - {label: The fast kernel in one process, column: fast_kernel_s}

findings:
  - text: >-
      For a batch of questions, five nodes start to win once one machine would need about {work} s (paper: 122 s). For a single question
      against {size} sentences, one machine needs {alone} s and five nodes {cluster} s. Our faster way to the same scores needs {fast} s, on one machine.
    figures:
      work: {kind: value, table: turning, column: work_s, where: {nodes: 5}}
      size: {kind: largest, table: table2, column: sentences}
      alone: {kind: last, table: table2, column: one_process_s, along: sentences}
      cluster: {kind: last, table: table2, column: nodes5_s, along: sentences}
      fast: {kind: last, table: table2, column: fast_kernel_s, along: sentences}
  - text: >-
      On {size} sentences the paper's method takes {alone} s in one process and {mapreduce} s as MapReduce.
      The fast kernel gives the same answer in {fast} s, on one thread.
    figures:
      size: {kind: largest, table: table2, column: sentences}
      alone: {kind: last, table: table2, column: one_process_s, along: sentences}
      mapreduce: {kind: last, table: table2, column: mapreduce_s, along: sentences}
      fast: {kind: last, table: table2, column: fast_kernel_s, along: sentences}
