"""Usage: estimate.py SEED MEANS SPREAD. Estimates many means from one noisy look at each."""

import sys

import numpy as np

TRIALS = 2000


def main(seed: int, count: int, spread: float) -> None:
    random = np.random.default_rng(seed)
    truth = random.normal(0, spread, (TRIALS, count))
    seen = truth + random.normal(0, 1, truth.shape)
    shrunk = (1 - (count - 2) / (seen**2).sum(axis=1, keepdims=True)) * seen
    with open("errors.csv", "w", encoding="utf-8") as table:
        print("estimator,error", file=table)
        for name, estimate in (("plain", seen), ("james_stein", shrunk)):
            print(f"{name},{((estimate - truth) ** 2).mean():.6f}", file=table)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3]))
