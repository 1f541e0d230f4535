"""The papers' pipeline on the libraries a researcher would pick today.

VLFeat (dense SIFT, GMM, Fisher vectors), Faiss (k-means), OpenBLAS (everything
that is a matrix product) and LIBSVM / LIBLINEAR through scikit-learn. It is the
yardstick for accuracy and speed, and shares no code with the product.
Needs Debian's libvlfeat1, libopenblas0, python3-opencv, python3-faiss and python3-sklearn.
"""
import ctypes as ct
import os
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path
from typing import Any, Callable, Iterable, Iterator

import cv2
import faiss
import numpy as np
import scipy.sparse as sp
from sklearn.svm import SVC
from threadpoolctl import threadpool_limits

Array = np.ndarray
Gmm = tuple[Array, ...]
Bin = tuple[Fraction, Fraction, Fraction, Fraction]

cv2.setNumThreads(0)
vl = ct.CDLL(os.environ.get("VLFEAT", "libvl.so.1"))
INT, PTR, SIZE, FLOAT_TYPE = ct.c_int, ct.c_void_p, ct.c_size_t, 1
IMAGE_SUFFIXES = {".jpg", ".jpeg", ".png", ".tif", ".tiff"}


class Dsift(ct.Structure):
    _fields_ = [
        ("ints", INT * 13),
        ("flat", INT),
        ("window", ct.c_double),
        ("count", INT),
        ("size", INT),
        ("frames", ct.POINTER(ct.c_double)),
        ("descrs", ct.POINTER(ct.c_float)),
    ]


vl.vl_dsift_new_basic.restype = ct.POINTER(Dsift)
vl.vl_gmm_new.restype = PTR
vl.vl_gmm_cluster.restype = ct.c_double


def ptr(array: Array) -> ct.c_void_p:
    return array.ctypes.data_as(PTR)


def list_images(root: str) -> tuple[list[Path], Array]:
    """Image paths and labels; the parent folder's name is the class."""
    paths = sorted(p for p in Path(root).rglob("*") if p.suffix.lower() in IMAGE_SUFFIXES)
    classes = sorted({p.parent.name for p in paths})
    return paths, np.array([classes.index(p.parent.name) for p in paths])


def parallel_map(function: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
    with threadpool_limits(1), ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        yield from pool.map(function, items)


def load(path: Path, side: int, colour: bool = False) -> Array:
    image = cv2.imread(str(path), cv2.IMREAD_COLOR if colour else cv2.IMREAD_GRAYSCALE)
    scale = side / max(image.shape[:2])
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return cv2.resize(
        image.astype(np.float32) / 255, None, fx=scale, fy=scale, interpolation=method
    )


def dense_sift(
    image: Array, stride: int, window: int, root: bool = True, min_contrast: float = 0.0
) -> tuple[Array, Array]:
    """Descriptors and their centres as fractions of the image's width and height."""
    height, width = image.shape
    image = cv2.GaussianBlur(image, (0, 0), window / 4 / 6)
    handle = vl.vl_dsift_new_basic(width, height, stride, window // 4)
    state = handle.contents
    state.flat, state.window = 1, 1.5
    vl.vl_dsift_process(handle, ptr(image))
    x = np.ctypeslib.as_array(state.descrs, (state.count, 128)).copy()
    frames = np.ctypeslib.as_array(state.frames, (state.count, 4)).copy()
    vl.vl_dsift_delete(handle)
    x[frames[:, 3] < min_contrast] = 0
    if root:
        x /= np.maximum(x.sum(1, keepdims=True), 1e-12)
        np.sqrt(x, out=x)
    return x, (frames[:, :2] + 0.5) / (width, height)


def lcs(image: Array, stride: int, window: int) -> tuple[Array, Array]:
    """Mean and deviation of each channel in 4x4 cells."""
    height, width = image.shape[:2]
    cell = window // 4
    mean = cv2.boxFilter(image, -1, (cell, cell), anchor=(0, 0))
    square = cv2.boxFilter(image * image, -1, (cell, cell), anchor=(0, 0))
    stats = np.dstack([mean, np.sqrt(np.maximum(square - mean * mean, 0))])
    ys, xs = np.arange(0, height - window + 1, stride), np.arange(0, width - window + 1, stride)
    cells = [
        stats[j * cell::stride, i * cell::stride][: len(ys), : len(xs)]
        for j in range(4)
        for i in range(4)
    ]
    centres = np.stack(np.meshgrid(xs, ys), -1).reshape(-1, 2) + window / 2
    return np.concatenate(cells, -1).reshape(len(centres), -1), centres / (width, height)


def fit_pca(x: Array, dims: int) -> Callable[[Array], Array]:
    mean = x.mean(0)
    basis = np.linalg.eigh(np.cov(x[:200_000], rowvar=False))[1][:, ::-1][:, :dims]
    basis = np.ascontiguousarray(basis, np.float32)
    return lambda y: (y - mean) @ basis


def fit_kmeans(x: Array, words: int, iterations: int = 20) -> Array:
    model = faiss.Kmeans(
        x.shape[1], words, niter=iterations, max_points_per_centroid=10**9, seed=1
    )
    model.train(x)
    return model.centroids


def posteriors(x: Array, gmm: Gmm) -> tuple[Array, Array]:
    prior, mean, var = gmm
    weights = np.hstack([mean / var, -0.5 / var]).T
    offset = np.log(prior) - 0.5 * (np.log(var) + mean * mean / var).sum(1)
    moments = np.hstack([x, x * x])
    q = moments @ weights
    q += offset
    q -= q.max(1, keepdims=True)
    np.exp(np.maximum(q, -30, out=q), out=q)
    q /= q.sum(1, keepdims=True)
    return q, moments


def fit_gmm(x: Array, components: int, iterations: int = 15) -> Gmm:
    """Diagonal EM on BLAS, started from k-means: faster than VLFeat's or scikit-learn's own."""
    dims, floor = x.shape[1], 1e-4 * x.var(0).max()
    gmm = (
        np.full(components, 1 / components, np.float32),
        fit_kmeans(x, components, 10),
        np.tile(np.maximum(x.var(0) / 4, floor), (components, 1)),
    )

    def expect(chunk: Array) -> Array:
        q, moments = posteriors(chunk, gmm)
        return np.hstack([q.sum(0)[:, None], q.T @ moments]).astype(np.float64)

    for _ in range(iterations):
        s = sum(parallel_map(expect, np.array_split(x, len(x) // 2048 + 1)))
        mass = np.maximum(s[:, :1], 1e-3)
        mean = s[:, 1:1 + dims] / mass
        var = np.maximum(s[:, 1 + dims:] / mass - mean * mean, floor)
        gmm = tuple(
            np.ascontiguousarray(a, np.float32) for a in (mass[:, 0] / mass.sum(), mean, var)
        )
    return gmm


def layer(size: tuple[int, ...], count: tuple[int, ...]) -> list[Bin]:
    """GRSP bins (x0, y0, x1, y1) of size 1/A x 1/B, A' x B' of them."""

    def starts(parts: int, n: int) -> list[Fraction]:
        return [
            (1 - Fraction(1, parts)) * (Fraction(i, n - 1) if n > 1 else Fraction(1, 2))
            for i in range(n)
        ]

    return [
        (x, y, x + Fraction(1, size[0]), y + Fraction(1, size[1]))
        for y in starts(size[1], count[1])
        for x in starts(size[0], count[0])
    ]


def parse_layout(text: str) -> list[Bin]:
    """The bins of a layout such as 1x1+3x3@2x2+1x3."""

    def pair(grid: str) -> tuple[int, ...]:
        return tuple(int(n) for n in grid.split("x"))

    parts = [part.split("@") for part in text.split("+")]
    return [b for part in parts for b in layer(pair(part[-1]), pair(part[0]))]


def membership(centres: Array, bins: list[Bin]) -> Array:
    b, x, y = np.array(bins, float)[:, :, None], centres[:, 0], centres[:, 1]
    return (b[:, 0] < x) & (x <= b[:, 2]) & (b[:, 1] < y) & (y <= b[:, 3])


def fisher_blas(x: Array, centres: Array, gmm: Gmm, bins: list[Bin]) -> Array:
    """Sum-pooled, square-rooted Fisher vector of each bin."""
    prior, mean, var = gmm
    k, d = mean.shape
    q, moments = posteriors(x, gmm)
    row, word = np.nonzero(q > 1e-4)
    which, entry = np.nonzero(membership(centres, bins)[:, row])
    spread = sp.csr_matrix(
        (q[row, word][entry], (which * k + word[entry], row[entry])), (len(bins) * k, len(x))
    )
    s0 = np.asarray(spread.sum(1)).reshape(-1, k, 1)
    s = (spread @ moments).reshape(-1, k, 2 * d)
    first = s[..., :d] - s0 * mean
    second = (s[..., d:] - mean * (s[..., :d] + first)) / var - s0
    f = np.concatenate(
        [first / np.sqrt(var * prior[:, None]), second / np.sqrt(2 * prior[:, None])], -1
    )
    return np.copysign(np.sqrt(np.abs(f)), f).reshape(len(bins), -1)


def fisher_vlfeat(x: Array, centres: Array, gmm: Gmm, bins: list[Bin]) -> Array:
    prior, mean, var = gmm
    out = np.zeros((len(bins), 2 * mean.size), np.float32)
    vl.vl_set_num_threads(SIZE(1))
    for f, inside in zip(out, membership(centres, bins)):
        part = np.ascontiguousarray(x[inside])
        vl.vl_fisher_encode(
            ptr(f),
            FLOAT_TYPE,
            ptr(mean),
            SIZE(mean.shape[1]),
            SIZE(len(prior)),
            ptr(var),
            ptr(prior),
            ptr(part),
            SIZE(len(part)),
            1,
        )
    return out


def llc(x: Array, centres: Array, words: Array, bins: list[Bin], neighbours: int = 5) -> Array:
    """Max-pooled LLC code of each bin."""
    scores = x @ words.T - 0.5 * (words * words).sum(1)
    near = np.empty((len(x), neighbours), np.int64)
    for j in range(neighbours):
        near[:, j] = scores.argmax(1)
        scores[np.arange(len(x)), near[:, j]] = -np.inf
    z = words[near] - x[:, None]
    c = (z @ z.transpose(0, 2, 1)).astype(np.float64)
    c += np.eye(neighbours) * (1e-4 * np.trace(c, axis1=1, axis2=2) + 1e-12)[:, None, None]
    code = np.linalg.solve(c, np.ones((len(x), neighbours, 1)))[..., 0]
    code /= code.sum(1, keepdims=True)
    order = np.argsort(code, None)  # ascending, so that each word's largest value is written last
    value, word = code.ravel()[order], near.ravel()[order]
    out = np.zeros((len(bins), len(words)), np.float32)
    for f, inside in zip(out, membership(centres, bins)[:, order // neighbours]):
        f[word[inside]] = value[inside]
    return np.maximum(out, 0)


def random_split(
    labels: Array, per_class: int, seed: int, pinned: Iterable[int] = ()
) -> tuple[Array, Array]:
    """Training and test indices; pinned images are always trained on."""
    rank = np.random.default_rng(seed).random(len(labels))
    rank[list(pinned)] = -1
    train = np.concatenate(
        [
            m[np.argsort(rank[m])[:per_class]]
            for m in (np.flatnonzero(labels == c) for c in np.unique(labels))
        ]
    )
    return train, np.setdiff1d(np.arange(len(labels)), train)


def mean_class_accuracy(predicted: Array, truth: Array) -> float:
    return 100 * np.mean([(predicted[truth == c] == c).mean() for c in np.unique(truth)])


def svm_accuracy(
    gram: Array, labels: Array, train: Array, test: Array, cost: float = 10.0
) -> float:
    """One-versus-rest SVM on a precomputed kernel."""
    own, cross = gram[np.ix_(train, train)].astype(np.float64), gram[np.ix_(test, train)].astype(
        np.float64
    )

    def score(c: int) -> Array:
        model = SVC(C=cost, kernel="precomputed").fit(own, labels[train] == c)
        alpha = np.zeros(len(train))
        alpha[model.support_] = model.dual_coef_[0]
        return cross @ alpha + model.intercept_

    return mean_class_accuracy(
        np.argmax(list(parallel_map(score, np.unique(labels))), 0), labels[test]
    )
