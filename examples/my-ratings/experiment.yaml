# Item-CF on a file of your own, with your own claims. Paths count from this file's folder.
format: 1
name: my-ratings
extends: itemcf
set:
  ratings: ../../data/ml-small-2016/ratings.csv.xz
  l: "10,20"
  repeats: 2

claims:
  - id: useful_lists
    statement: At least one in five of the ten items listed is a hit
    measure: {kind: value, table: table3, column: precision, where: {reading: list_length, l: 10}}
    expect: {at_least: 0.2}
    why: below that, we would not show the lists
  - id: beats_popular
    statement: The paper's method is more precise than listing the most popular items
    measure: {kind: value, table: methods, column: precision_gain, where: {method: popular}}
    expect: {below: 0}
    why: the column is the popular list's gain over the paper's method
