# yaml-language-server: $schema=../../experiments/schema.json
#
# An experiment: commands that write tables, and the claims to judge on them.
# Run it with:  triptych reproduce experiment.yaml
format: 1
name: template
paper: A fair die averages 3.5          # the authors and the title

# Each parameter is an environment variable of every step. Try --set throws=60.
parameters:
  throws: {type: integer, value: 6000, min: 1, about: throws in each series}
  series: {type: integer, value: 8, min: 1, about: how often to repeat the measurement}

# A step is a shell command in any language. It runs in a copy of this folder, and writes into the
# folder $OUT. A step below this one would find this one's output in the folder $throw.
steps:
  - name: throw
    run: python3 throw.py "$throws" "$series" > "$OUT/means.csv"
    time_limit: 10m

# A table is a CSV file with a header.
tables:
  - name: means
    title: The mean of each series of throws
    from: throw/means.csv               # the step, then its file
    keys: [die]                         # the columns that say what was measured
    repeats: series                     # rows that differ only here are samples, and give the interval

# A claim is reproduced if the whole 95% interval of its figure lies inside what it allows.
claims:
  - id: fair
    statement: The mean of the red die is 3.5
    paper: 3.5                          # the paper's figure
    measure: {kind: value, table: means, column: mean, where: {die: red}}
    expect: {within: 0.1}               # or factor, above, at_least, below
    why: a tenth of a pip would not change a game   # choose the margin before you see the result
