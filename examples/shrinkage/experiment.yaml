# yaml-language-server: $schema=../../experiments/schema.json
#
# One script, run for many seeds in an environment of its own. docs/packages.md explains the keys.
# For a sweep, add --set means=4,10,50 --set spread=1,10,100.
format: 1
name: shrinkage
paper: James and Stein, Estimation with Quadratic Loss
licence: Apache-2.0
environment: {conda: environment.yml}

parameters:
  seed: {type: integers, value: 1..10, about: each is one sample}
  means: {type: integer, value: 10, min: 3, about: how many are estimated at once}
  spread: {type: number, value: 1, min: 0, about: the standard deviation of the true means}

steps:
  - name: estimate
    run: python estimate.py "$seed" "$means" "$spread"
    for_each: [seed]
    makes: [errors.csv]

tables:
  - {name: errors, title: Mean squared error, from: estimate/errors.csv, keys: [estimator], repeats: seed}

claims:
  - id: shrinking_helps
    statement: Shrinking all estimates towards zero lowers their error
    measure: {kind: lead, table: errors, column: error, of: {estimator: james_stein}, better: lower}
    expect: {above: 0}
    why: the claim is the direction
