"""Item-CF with dense float32 matrices. Its result is the precision."""

import sys

import numpy as np
from rounds import serve

K, N = 20, 10


def recommend(rated: np.ndarray) -> np.ndarray:
    similar = rated.T @ rated
    scale = 1 / np.sqrt(np.maximum(similar.diagonal(), 1))
    similar *= scale
    similar *= scale[:, None]
    np.fill_diagonal(similar, 0)
    nearest = np.argpartition(-similar, K, axis=1)[:, :K]
    kept = np.zeros_like(similar)
    np.put_along_axis(kept, nearest, np.take_along_axis(similar, nearest, axis=1), axis=1)
    interest = rated @ kept
    interest[rated > 0] = 0
    return np.argpartition(-interest, N, axis=1)[:, :N]


def main(train_file: str, test_file: str) -> None:
    train, test = (np.loadtxt(file, dtype=np.int32, usecols=(0, 1)) for file in (train_file, test_file))
    users, user_of = np.unique(np.concatenate([train[:, 0], test[:, 0]]), return_inverse=True)
    items, item_of = np.unique(np.concatenate([train[:, 1], test[:, 1]]), return_inverse=True)
    rated = np.zeros((len(users), len(items)), np.float32)
    rated[user_of[: len(train)], item_of[: len(train)]] = 1
    held_out = np.zeros(rated.shape, bool)
    held_out[user_of[len(train) :], item_of[len(train) :]] = True
    precision = np.take_along_axis(held_out, recommend(rated), axis=1)[held_out.any(axis=1)].mean()
    serve([precision], lambda: recommend(rated))


if __name__ == "__main__":
    main(*sys.argv[1:])
