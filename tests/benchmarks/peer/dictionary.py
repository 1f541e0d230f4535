#!/usr/bin/python3
"""Accuracy of the second paper's pipeline, computed with peerlib.

Compares plain k-means with the discriminative dictionary of the same final size,
on the same splits, with a spatial pyramid intersection kernel.
"""
import argparse
import time
from pathlib import Path
from typing import Iterable

import cv2
import faiss
import numpy as np
from peerlib import Array, dense_sift, list_images, load, parallel_map, random_split, svm_accuracy

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("root")
parser.add_argument("--train", type=int, default=100)
parser.add_argument("--max-per-class", type=int, default=200)
parser.add_argument("--splits", type=int, default=3)
parser.add_argument("--sizes", type=int, nargs="+", default=[50, 200])
parser.add_argument("--side", type=int, default=500)
parser.add_argument("--upscale", action="store_true")
parser.add_argument("--root-sift", action="store_true")
args = parser.parse_args()

paths, labels = list_images(args.root)
keep = np.sort(random_split(labels, args.max_per_class, 7)[0])
paths, labels = [paths[i] for i in keep], labels[keep]
start = time.time()


def describe(path: Path) -> tuple[Array, Array]:
    own = max(cv2.imread(str(path), cv2.IMREAD_GRAYSCALE).shape)
    x, centres = dense_sift(
        load(path, args.side if args.upscale else min(own, args.side)), 8, 16, root=args.root_sift
    )
    cell = np.minimum((centres * 4).astype(int), 3) @ (1, 4)
    return x.astype(np.float16), cell


images = list(parallel_map(describe, paths))


def cluster(x: Array, initial: Array | None = None, words: int | None = None) -> Array:
    model = faiss.Kmeans(
        128, words or len(initial), niter=20, max_points_per_centroid=10**9, seed=1
    )
    model.train(x, init_centroids=initial)
    return model.centroids


def counts(words: Array, which: Iterable[int]) -> Array:
    """Images x 16 cells x words."""
    half = 0.5 * (words * words).sum(1)

    def one(i: int) -> Array:
        x, cell = images[i]
        near = (x.astype(np.float32) @ words.T - half).argmax(1)
        return np.bincount(cell * len(words) + near, minlength=16 * len(words)).reshape(16, -1)

    return np.array(list(parallel_map(one, which)), np.float32)


def word_scores(present: Array, y: Array) -> tuple[Array, Array]:
    """Information gain of each word, and chi-square of each class and word."""
    n, sizes = len(y), np.bincount(y)[:, None].astype(float)
    a = np.array([present[y == c].sum(0) for c in range(len(sizes))], float)
    b, c = a.sum(0) - a, sizes - a
    d = n - sizes - b

    def entropy(m: Array) -> Array:
        p = m / np.maximum(m.sum(0), 1)
        return -(p * np.log2(np.maximum(p, 1e-300))).sum(0)

    gain = entropy(sizes) - a.sum(0) / n * entropy(a) - c.sum(0) / n * entropy(c)
    return gain, n * (a * d - b * c) ** 2 / np.maximum((a + c) * (a + b) * (b + d) * (c + d), 1)


def discriminative(sample: Array, train: Array, size: int, passes: int = 5) -> Array:
    words, literal = cluster(sample, words=2 * size), []
    for t in range(1, passes + 1):
        gain, chi = word_scores(counts(words, train).sum(1) > 0, labels[train])
        chosen = gain > 0.1
        chosen[np.argsort(-chi, 1)[:, :10].ravel()] = True
        literal.append(f"{chosen.sum()}/{len(words)}")
        order = np.lexsort((-gain, ~chosen))
        words = cluster(
            sample, np.ascontiguousarray(words[order[: round(2 * size * 0.5 ** (t / passes))]])
        )
    print("#   words passing the paper's rule in each pass:", *literal, flush=True)
    return words


def accuracy(words: Array, train: Array, test: Array) -> float:
    fine = counts(words, range(len(paths)))
    fine /= fine.sum((1, 2), keepdims=True)
    middle = fine.reshape(-1, 2, 2, 2, 2, len(words)).sum((2, 4))
    f = np.hstack(
        [fine.sum(1) / 4, middle.reshape(len(fine), -1) / 4, fine.reshape(len(fine), -1) / 2]
    )
    gram, own = np.zeros((len(f), len(f)), np.float32), f[train]
    gram[:, train] = list(parallel_map(lambda row: np.minimum(row, own).sum(1), f))
    return svm_accuracy(gram, labels, train, test)


print(f"# {vars(args)}\n# {len(paths)} images")
for size in args.sizes:
    scores = []
    for seed in range(args.splits):
        train, test = random_split(labels, args.train, seed)
        x = np.vstack(
            [images[i][0] for i in train[random_split(labels[train], 10, seed)[0]]]
        ).astype(np.float32)
        sample = x[np.random.default_rng(seed).permutation(len(x))[:100_000]]
        scores.append(
            [
                accuracy(w, train, test)
                for w in (cluster(sample, words=size), discriminative(sample, train, size))
            ]
        )
    plain, ours = np.mean(scores, 0)
    print(
        f"K={size:<4} k-means {plain:.2f}  discriminative {ours:.2f}  "
        f"per split {np.round(scores, 1).tolist()}",
        flush=True,
    )
print(f"# {time.time() - start:.0f} s")
