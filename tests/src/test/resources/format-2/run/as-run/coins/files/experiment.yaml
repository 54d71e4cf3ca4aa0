format: 1
name: coins
paper: A coin is fair
parameters:
  tosses: {type: data, value: tosses.txt}
steps:
  - {name: count, run: 'sh count.sh > "$OUT/counts.csv"'}
  - {name: size, run: 'printf "fact,value\ntosses,%s\n" $(wc -l < "$tosses") > "$OUT/facts.csv"', files: [count.sh]}
  - {name: share, after: [count], run: 'awk -F, -f share.awk "$count/counts.csv" > "$OUT/share.csv"'}
facts: [size/facts.csv]
tables:
  - {name: share, title: Share of heads, from: share/share.csv, keys: [side]}
claims:
  - {id: fair, statement: Half are heads, paper: 0.5, measure: {kind: value, table: share, column: share}, expect: {within: 0.1}, why: a small sample}
