"""Item-CF by implicit's cosine recommender, on all cores. Its result is the precision."""

import sys
import warnings

import numpy as np
from implicit.nearest_neighbours import CosineRecommender
from rounds import serve
from scipy.sparse import csr_matrix

K, N = 20, 10


def recommend(rated: csr_matrix) -> np.ndarray:
    model = CosineRecommender(K=K + 1)  # It counts an item among its own neighbours.
    model.fit(rated, show_progress=False)
    return model.recommend(np.arange(rated.shape[0]), rated, N=N)[0]


def main(train_file: str, test_file: str) -> None:
    warnings.simplefilter("ignore")
    train, test = (np.loadtxt(file, dtype=np.int32, usecols=(0, 1)) for file in (train_file, test_file))
    shape = tuple(np.maximum(train.max(axis=0), test.max(axis=0)) + 1)
    rated = csr_matrix((np.ones(len(train)), (train[:, 0], train[:, 1])), shape)
    held_out = csr_matrix((np.ones(len(test), bool), (test[:, 0], test[:, 1])), shape)
    del train, test
    users = np.flatnonzero(held_out.getnnz(axis=1))
    lists = recommend(rated)[users]
    listed = lists >= 0
    precision = held_out[np.repeat(users, N)[listed.ravel()], lists[listed]].mean()
    serve([precision], lambda: recommend(rated))


if __name__ == "__main__":
    main(*sys.argv[1:])
