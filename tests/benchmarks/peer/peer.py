#!/usr/bin/python3
"""Accuracy and time of the first paper's pipeline on VLFeat, Faiss, OpenBLAS and LIBSVM.

Runs every layout under every normalization (p = 2) on the same random splits and
prints JSON. The vocabulary images are trained on in every split.
"""
import argparse
import json
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from typing import Callable, Iterator

import numpy as np
import peerlib as peer
from peerlib import Array

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("root", help="one folder per class")
parser.add_argument("encoder", choices=["llc", "ifv"])
parser.add_argument("--layouts", nargs="+")
parser.add_argument("--normalizations", nargs="+", choices=["global", "separate", "hierarchical"])
parser.add_argument("--channels", nargs="+", choices=["sift", "lcs"], default=["sift", "lcs"])
parser.add_argument("--train", type=int, default=100, help="training images per class")
parser.add_argument("--max-per-class", type=int, default=10**6)
parser.add_argument("--splits", type=int, default=10)
parser.add_argument("--side", type=int)
parser.add_argument("--stride", type=int)
parser.add_argument("--windows", type=int, nargs="+")
parser.add_argument(
    "--xy", action="store_true", help="append the patch position to each descriptor"
)
parser.add_argument(
    "--samples", type=int, default=300_000, help="descriptors that the vocabulary is fitted to"
)
parser.add_argument(
    "--vlfeat-fisher",
    action="store_true",
    help="encode with vl_fisher_encode, as VLFeat's users do",
)
args = parser.parse_args()
ifv = args.encoder == "ifv"
side, stride = args.side or (600 if ifv else 300), args.stride or (8 if ifv else 6)
windows = args.windows or [16 if ifv else 12]
layouts = {
    text: peer.parse_layout(text)
    for text in args.layouts or ["1x1+2x2+1x3" if ifv else "1x1+2x2+4x4"]
}
normalizations = args.normalizations or ["separate" if ifv else "global"]
bins = sorted({b for layout in layouts.values() for b in layout})

paths, labels = peer.list_images(args.root)
keep = np.sort(peer.random_split(labels, args.max_per_class, 7)[0])
paths, labels = [paths[i] for i in keep], labels[keep]
pinned = peer.random_split(labels, max(3, 150 // (labels.max() + 1)), 1000)[0]
splits = [peer.random_split(labels, args.train, seed, pinned) for seed in range(args.splits)]
seconds = defaultdict(float)


@contextmanager
def stage(name: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    seconds[name] += time.perf_counter() - start


def describe(path: Path, channel: str) -> tuple[Array, ...]:
    image = peer.load(path, side, colour=channel == "lcs")
    extract = peer.lcs if channel == "lcs" else peer.dense_sift
    parts = [extract(image, stride, w) for w in windows if w < min(image.shape[:2])]
    return parts[0] if len(parts) == 1 else tuple(np.vstack(column) for column in zip(*parts))


def fit_encoder(channel: str) -> Callable[[Path], Array]:
    """A function from an image's path to its pooled vectors."""
    sample = list(peer.parallel_map(lambda i: describe(paths[i], channel), pinned))
    x, centres = (np.vstack(column) for column in zip(*sample))
    pick = np.random.default_rng(0).permutation(len(x))[: args.samples]
    x, centres = x[pick], centres[pick]
    if not ifv:
        words = peer.fit_kmeans(x, 2048, 10)
        return lambda path: peer.llc(*describe(path, channel), words, bins)
    grey_lcs = channel == "lcs" and np.array_equal(
        x[:, 0], x[:, 1]
    )  # three equal channels: rank 32
    pca = peer.fit_pca(x, 32 if grey_lcs else 64)

    def reduce(x: Array, centres: Array) -> tuple[Array, Array]:
        return (
            np.hstack([pca(x), (centres - 0.5).astype(np.float32)]) if args.xy else pca(x)
        ), centres

    gmm = peer.fit_gmm(reduce(x, centres)[0], 256)
    fisher = peer.fisher_vlfeat if args.vlfeat_fisher else peer.fisher_blas
    return lambda path: fisher(*reduce(*describe(path, channel)), gmm, bins)


def cosine(gram: Array) -> Array:
    norm = np.sqrt(np.maximum(np.diag(gram), 1e-20))
    return gram / norm / norm[:, None]


def kernels(channel: str) -> dict[tuple[str, str], Array]:
    with stage("vocabulary"):
        encode = fit_encoder(channel)
    with stage("features"):
        features = np.empty((len(bins), len(paths), encode(paths[0]).shape[1]), np.float32)
        for i, f in enumerate(peer.parallel_map(encode, paths)):
            features[:, i] = f
    with stage("kernel"):
        total = defaultdict(float)
        for b, f in zip(bins, features):
            gram = f @ f.T
            area = float((b[2] - b[0]) * (b[3] - b[1]))
            for method in normalizations:
                part = (
                    gram
                    if method == "global"
                    else cosine(gram) * (area if method == "hierarchical" else 1)
                )
                for text, layout in layouts.items():
                    if b in layout:
                        total[text, method] += part
        return {key: cosine(gram) for key, gram in total.items()}


per_channel = [kernels(channel) for channel in args.channels]
runs = []
with stage("classify"):
    for key in sorted(per_channel[0]):
        gram = sum(channel[key] for channel in per_channel) / len(per_channel)
        scores = [peer.svm_accuracy(gram, labels, *split) for split in splits]
        runs.append(
            {
                "layout": key[0],
                "normalization": key[1],
                "mean": round(np.mean(scores), 2),
                "std": round(np.std(scores), 2),
            }
        )
seconds["total"] = sum(seconds.values())
print(
    json.dumps(
        {
            "images": len(paths),
            "runs": runs,
            "seconds": {k: round(v, 2) for k, v in seconds.items()},
        }
    )
)
