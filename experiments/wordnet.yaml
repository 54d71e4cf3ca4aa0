# yaml-language-server: $schema=schema.json
format: 1
name: wordnet
paper: Chen, Sriprasertsuk and Kameyama, A Study on Audiovisual Content Retrieval System using WordNet and HBase Mapping
language: ja
order: 2
licence: Apache-2.0
module: jobs/wordnet/hbase
about: Moves the Japanese WordNet dictionary from SQLite to HBase to find content by meaning, and says that look-ups become many times faster.

# The report's words for columns, and for the values of keys.
labels:
  keys: words or concepts asked
  mean_rows: rows returned
  hbase_ms: HBase (ms)
  sqlite_ms: SQLite with a scan (ms)
  released_sqlite_ms: the released SQLite file (ms)
  known_sqlite_ms: SQLite with known indexes (ms)
  indexed_sqlite_ms: SQLite fully indexed (ms)
  settled: warmed up
  hyponym_words: hyponym words
  japanese_hyponym_words: Japanese hyponym words
  map: mean average precision
  ndcg10: quality of the first ten (nDCG)
  recall_without_keyword: recall of items that lack the keyword
  bm25_feedback: BM25 with feedback
  low: 95% interval from
  high: 95% interval to
  spearman: rank correlation

parameters:
  database: {type: data, value: wnja, prefer: wnjpn-official, about: "wnja to build wnjpn.db, wnjpn-official, or a file of your own"}
  content: {type: data, value: content-sample, about: a data set or a table of content to index}
  keywords: {type: text, value: "寺院,浜辺,料理,電車,祭り,博物館", about: what to search for}
  threshold: {type: number, value: 0.8, min: 0, max: 1, about: a hit scores above this}
  depth: {type: integer, value: 2, paper: 2, min: 2, max: 9, about: the greatest distance stored}
  keys: {type: integers, value: "1,10", paper: "1,10,100", effort: true, min: 1, about: words or synsets in a timed query}
  repeats: {type: integer, value: 4, paper: 5, effort: true, min: 1, about: the fewest timings of each query}
  time_budget: {type: number, value: 1, paper: 15, effort: true, min: 0, about: seconds for each warm-up and for further timings of each row}
  sample: {type: integer, value: 500, min: 1, about: keys of each query checked after the mapping}
  seed: {type: integer, value: 1, about: of the random words and synsets}
  paper_hardware: {type: choice, value: "no", choices: ["no", "yes"], about: whether this machine is like the paper's Table 2}
  queries: {type: data, value: content-queries, optional: true, about: a keyword for each category of the labelled content}
  kyoto: {type: data, value: kyoto-articles, optional: true, about: content with categories}
  fukui: {type: data, value: fukui-spots, optional: true, about: content with categories}
  word_pairs: {type: data, value: ja-wordsim, optional: true, about: a folder of labelled word pairs}
  quality_items: {type: integer, value: 300, paper: 1000000, effort: true, min: 1, about: most items taken from a labelled set}
  file_encoding: {type: choice, value: UTF-8, choices: [UTF-8, UTF-16, GBK, GB18030, Big5, Shift_JIS, windows-31j, EUC-JP, ISO-8859-1, windows-1252], about: of the content}
  columns: {type: text, value: usual, about: of the content as for --columns}
  bad_rows: {type: choice, value: refuse, choices: [refuse, skip], about: what becomes of a faulty row of the content}

facts: [prepare/facts.csv, search/facts.csv]

tables:
  - name: times
    title: Milliseconds by query (on one machine, TLS adds about a fifth to HBase's)
    from: time/times.csv
    keys: [query, keys]
    timed: true
    samples: rounds
    roles: {spread: "{}_sd"}
    data: [database]
    published:
      keys: 2
      columns: [query, keys, hbase_ms, sqlite_ms]
      rows:
        - [japanese_hyponym_words, 1, 3, 56]
        - [japanese_hyponym_words, 10, 47.4, 565.8]
        - [japanese_hyponym_words, 100, 204.4, 5609.8]
  - {name: released, title: HBase beside the released wnjpn.db with its own indexes, from: time/released.csv, keys: [query, keys], timed: true, samples: released_rounds, roles: {spread: "{}_sd"}, data: [database], optional: true}
  - {name: mapping, title: HBase checked against SQLite, from: map/mapping.csv, keys: [check], data: [database]}
  - {name: search, title: Content found by keyword, from: search/search.csv, keys: [keyword, rank], quoted: [title, url]}
  - {name: ranking, title: Quality of the search, from: quality/ranking.csv, keys: [set, method, measure], data: [database, queries, kyoto, fukui]}
  - {name: thresholds, title: Precision and recall by threshold, from: quality/thresholds.csv, keys: [method, threshold], data: [database, queries, kyoto, fukui]}
  - {name: words, title: Wu-Palmer against people's scores, from: quality/words.csv, keys: [set, method, measure], data: [database, word_pairs]}
  - {name: rounds, title: The timings behind those means, from: time/rounds.csv, keys: [query, keys], repeats: repeat, timed: true, data: [database]}
  - {name: released_rounds, title: The timings beside the released file, from: time/released_rounds.csv, keys: [query, keys], repeats: repeat, timed: true, data: [database], optional: true}
  - {name: samples, title: Every timing, from: time/samples.csv, keys: [work, size, repeat], timed: true, data: [database]}

conditions:
  whole_wordnet: {fact: japanese_words, at_least: 90000, otherwise: needs a whole Japanese WordNet; leave database at wnja}
  scans: {fact: indexes, equals: word (lemma); word (wordid), otherwise: needs SQLite to scan a table for each key; run the experiment again}
  released_file: {fact: database_origin, equals: released, otherwise: "needs the released wnjpn.db, since a rebuilt one says nothing of its indexes; get it with `triptych data fetch wnjpn-official`"}
  paper_hardware: {fact: paper_hardware, equals: "yes", reason: hardware, otherwise: times in milliseconds need the paper's Core i7 and HBase 0.92; compare the ratios instead}

# The paper's SQLite takes a flat 56 ms a synset, which is a scan of a table for each key. So sqlite_ms is timed
# that way, on a copy of whichever file the run has. Two indexed copies are timed beside it.
claims:
  - id: hbase_is_faster
    statement: HBase beats SQLite with a scan for each key, on every query (its smallest speed-up)
    measure: {kind: smallest, table: times, column: sqlite_ms, over: hbase_ms}
    expect: {above: 1}
    why: the claim is the direction
    needs: [whole_wordnet, scans]
  - id: hbase_beats_the_released_file
    statement: HBase beats the released wnjpn.db with its own indexes, on every query (its smallest speed-up)
    measure: {kind: smallest, table: released, column: released_sqlite_ms, over: hbase_ms}
    expect: {above: 1}
    why: the claim is the direction
    needs: [released_file]
  - id: hypernyms_10
    statement: HBase is 34 times as fast for the hypernyms of 10 words
    paper: 34
    measure: {kind: value, table: times, column: sqlite_ms, over: hbase_ms, where: {query: hypernyms, keys: 10}}
    expect: {factor: 2}
    why: half or twice the speed-up would be another finding, and the paper's own figure is uncertain by a factor of 1.5, the deviation of its three times for one key on HBase
    needs: [whole_wordnet, scans]
  - id: hypernyms_100
    statement: HBase is 40 times as fast for the hypernyms of 100 words
    paper: 40
    measure: {kind: value, table: times, column: sqlite_ms, over: hbase_ms, where: {query: hypernyms, keys: 100}}
    expect: {factor: 2}
    why: half or twice the speed-up would be another finding, and the paper's own figure is uncertain by a factor of 1.5, the deviation of its three times for one key on HBase
    needs: [whole_wordnet, scans]
  - id: hyponym_words_10
    statement: HBase is 20 times as fast for the hyponym words of 10 synsets
    paper: 20
    measure: {kind: value, table: times, column: sqlite_ms, over: hbase_ms, where: {query: hyponym_words, keys: 10}}
    expect: {factor: 2}
    why: half or twice the speed-up would be another finding, and the paper's own figure is uncertain by a factor of 1.5, the deviation of its three times for one key on HBase
    needs: [whole_wordnet, scans]
  - id: hyponym_words_100
    statement: HBase is 34 times as fast for the hyponym words of 100 synsets
    paper: 34
    measure: {kind: value, table: times, column: sqlite_ms, over: hbase_ms, where: {query: hyponym_words, keys: 100}}
    expect: {factor: 2}
    why: half or twice the speed-up would be another finding, and the paper's own figure is uncertain by a factor of 1.5, the deviation of its three times for one key on HBase
    needs: [whole_wordnet, scans]
  - id: japanese_hyponym_words
    statement: HBase is as much faster as in Figure 4 for Japanese hyponym words
    measure: {kind: value, table: times, column: sqlite_ms, over: hbase_ms, where: {query: japanese_hyponym_words}}
    each: keys
    each_as: "synsets asked: {}"
    expect: {factor: 2}
    why: half or twice the speed-up would be another finding, and the paper's own figure is uncertain by a factor of 1.5, the deviation of its three times for one key on HBase
    needs: [whole_wordnet, scans]
  - id: hbase_milliseconds
    statement: HBase takes the milliseconds of Figure 4
    measure: {kind: value, table: times, column: hbase_ms, where: {query: japanese_hyponym_words}}
    each: keys
    each_as: "synsets asked: {}"
    expect: {factor: 2}
    why: half or twice the time would halve or double the speed-up; the paper's three times for one key deviate by a factor of up to 1.5
    needs: [whole_wordnet, scans, paper_hardware]
  - id: sqlite_milliseconds
    statement: SQLite takes the milliseconds of Figure 4
    measure: {kind: value, table: times, column: sqlite_ms, where: {query: japanese_hyponym_words}}
    each: keys
    each_as: "synsets asked: {}"
    expect: {factor: 2}
    why: half or twice the time would halve or double the speed-up; the paper's three times for one key deviate by a factor of up to 1.5
    needs: [whole_wordnet, scans, paper_hardware]

headlines:
  - id: hbase_is_faster
    statement: WordNet is faster to search in HBase than in SQLite as the paper ran it, with a scan for each key
    where: sections 3 and 4
    claims: [hbase_is_faster]
    explanations:
      - text: "To look up the broader concepts of 10 words, HBase was {ratio} times as fast (paper: 34 times), but it took {indexed} times as long as SQLite with indexes."
        figures:
          ratio: {kind: value, table: times, column: sqlite_ms, over: hbase_ms, where: {query: hypernyms, keys: 10}}
          indexed: {kind: value, table: times, column: hbase_ms, over: indexed_sqlite_ms, where: {query: hypernyms, keys: 10}}
  - id: size_of_the_speed_up
    statement: HBase is 12 to 40 times as fast, depending on the query
    where: sections 3.2 to 3.4
    claims: [hypernyms_10, hypernyms_100, hyponym_words_10, hyponym_words_100, japanese_hyponym_words]
    explanations:
      - text: "Each of seven speed-ups must be within a factor of 2 of the paper's. For the broader concepts of 100 words ours is {large} (paper: 40), and for the Japanese words below 10 concepts {small} (paper: 12)."
        figures:
          large: {kind: value, table: times, column: sqlite_ms, over: hbase_ms, where: {query: hypernyms, keys: 100}}
          small: {kind: value, table: times, column: sqlite_ms, over: hbase_ms, where: {query: japanese_hyponym_words, keys: 10}}
      - text: "Each of seven speed-ups must be within a factor of 2 of the paper's. For the broader concepts of 10 words ours is {large} (paper: 34), and for the Japanese words below 10 concepts {small} (paper: 12)."
        figures:
          large: {kind: value, table: times, column: sqlite_ms, over: hbase_ms, where: {query: hypernyms, keys: 10}}
          small: {kind: value, table: times, column: sqlite_ms, over: hbase_ms, where: {query: japanese_hyponym_words, keys: 10}}

layouts:
  - name: hypernyms
    title: "Figure 2: milliseconds for the hypernyms of words, as a table"
    table: times
    where: {query: hypernyms}
    rows: keys
    only: [10, 100]
    columns:
      - {label: HBase, column: hbase_ms}
      - {label: "SQLite, scan", column: sqlite_ms}
      - {label: HBase's speed-up, column: sqlite_ms, over: hbase_ms}
      - {label: "SQLite, known indexes", column: known_sqlite_ms}
      - {label: "SQLite, fully indexed", column: indexed_sqlite_ms}
  - name: hyponym_words
    title: "Figure 3: milliseconds for the words of hyponyms, as a table"
    table: times
    where: {query: hyponym_words}
    rows: keys
    only: [10, 100]
    columns:
      - {label: HBase, column: hbase_ms}
      - {label: "SQLite, scan", column: sqlite_ms}
      - {label: HBase's speed-up, column: sqlite_ms, over: hbase_ms}
      - {label: "SQLite, known indexes", column: known_sqlite_ms}
      - {label: "SQLite, fully indexed", column: indexed_sqlite_ms}
  - name: japanese_hyponym_words
    title: "Figure 4: milliseconds for the Japanese words of hyponyms, as a table"
    table: times
    where: {query: japanese_hyponym_words}
    rows: keys
    only: [1, 10, 100]
    columns:
      - {label: HBase, column: hbase_ms}
      - {label: "SQLite, scan", column: sqlite_ms}
      - {label: HBase's speed-up, column: sqlite_ms, over: hbase_ms}
      - {label: "SQLite, known indexes", column: known_sqlite_ms}
      - {label: "SQLite, fully indexed", column: indexed_sqlite_ms}

charts:
  - name: hypernyms
    title: "Figure 2: milliseconds to look up the hypernyms (broader concepts) of words"
    table: times
    where: {query: hypernyms}
    x: keys
    only: [10, 100]
    categories: true
    across: "Words asked:"
    up: milliseconds
    log: true
    ratio: {label: HBase's speed-up, column: sqlite_ms, over: hbase_ms}
    lines:
      - {label: HBase, column: hbase_ms}
      - {label: "SQLite, scan", column: sqlite_ms}
      - {label: "SQLite, known indexes", column: known_sqlite_ms}
      - {label: "SQLite, fully indexed", column: indexed_sqlite_ms}
    notes:
      - text: >-
          The speed-up is over SQLite with a scan for each key, as the paper ran it; its text gives no times for this figure.
          The known indexes are those of other releases of the file.
  - name: hyponym_words
    title: "Figure 3: milliseconds to look up the words of the hyponyms (narrower concepts) of concepts"
    table: times
    where: {query: hyponym_words}
    x: keys
    only: [10, 100]
    categories: true
    across: "Concepts asked:"
    up: milliseconds
    log: true
    ratio: {label: HBase's speed-up, column: sqlite_ms, over: hbase_ms}
    lines:
      - {label: HBase, column: hbase_ms}
      - {label: "SQLite, scan", column: sqlite_ms}
      - {label: "SQLite, known indexes", column: known_sqlite_ms}
      - {label: "SQLite, fully indexed", column: indexed_sqlite_ms}
    notes:
      - text: >-
          The speed-up is over SQLite with a scan for each key, as the paper ran it; its text gives no times for this figure.
          The known indexes are those of other releases of the file.
  - name: japanese_hyponym_words
    title: "Figure 4: milliseconds to look up the Japanese words of the hyponyms of concepts"
    table: times
    where: {query: japanese_hyponym_words}
    x: keys
    only: [1, 10, 100]
    categories: true
    across: "Concepts asked:"
    up: milliseconds
    log: true
    ratio: {label: HBase's speed-up, column: sqlite_ms, over: hbase_ms}
    lines:
      - {label: HBase, column: hbase_ms}
      - {label: HBase, column: paper_hbase_ms}
      - {label: "SQLite, scan", column: sqlite_ms}
      - {label: "SQLite, scan", column: paper_sqlite_ms}
      - {label: "SQLite, known indexes", column: known_sqlite_ms}
      - {label: "SQLite, fully indexed", column: indexed_sqlite_ms}
    notes:
      - text: >-
          The speed-up is over SQLite with a scan for each key, as the paper ran it.
          The known indexes are those of other releases of the file.
  - name: thresholds
    title: Search quality by threshold
    table: thresholds
    x: threshold
    across: least similarity that counts as a hit
    up: share, as a mean over keywords
    lines:
      - {label: Precision of the paper's ranking, column: precision, where: {method: paper}}
      - {label: Recall of the paper's ranking, column: recall, where: {method: paper}}
      - {label: Precision of the tuned ranking, column: precision, where: {method: tuned}}
      - {label: Recall of the tuned ranking, column: recall, where: {method: tuned}}

findings:
  - text: >-
      For the broader concepts of 10 words, HBase takes {hbase} ms. SQLite takes
      {sqlite} ms with a scan, {known} ms with the indexes known from other releases of the file, and {indexed} ms fully indexed.
    figures:
      hbase: {kind: value, table: times, column: hbase_ms, where: {query: hypernyms, keys: 10}}
      sqlite: {kind: value, table: times, column: sqlite_ms, where: {query: hypernyms, keys: 10}}
      known: {kind: value, table: times, column: known_sqlite_ms, where: {query: hypernyms, keys: 10}}
      indexed: {kind: value, table: times, column: indexed_sqlite_ms, where: {query: hypernyms, keys: 10}}
  - text: HBase is at least {ratio} times as fast as SQLite with a scan for each key, and takes at least {indexed} times as long as SQLite with indexes.
    figures:
      ratio: {kind: smallest, table: times, column: sqlite_ms, over: hbase_ms}
      indexed: {kind: smallest, table: times, column: hbase_ms, over: indexed_sqlite_ms}
