"""Poolbench alone: every method, large inputs, and the machine's peak."""
import gzip
import shutil
from pathlib import Path

import cv2
import numpy as np
from harness import STAGES, Bench, Timed, heading, row

FASHION = Path("/usr/share/datasets/fashion-mnist")


def stage_row(name: str, ours: Timed, *more: object) -> None:
    row(name, ours.seconds, *[float(ours.json["seconds"][key]) for key in STAGES], ours.mean, *more)


def methods(bench: Bench) -> None:
    heading("Every method: LandUse-21, 40 images a class, SIFT, `quick` otherwise",
            "Settings", "Seconds", *STAGES, "Accuracy")
    common = ["descriptors.channels=sift", "protocol.images=40", "protocol.train=20"]
    cases = [[f"encoding.method={method}", "vocabulary.size=512"]
             for method in ["hard", "soft", "llc", "sparse"]]
    cases += [[f"encoding.method={method}"] for method in ["vlad", "ifv", "none"]]
    cases += [[*code, f"pooling.operator={operator}"]
              for code in [["encoding.method=ifv"], ["encoding.method=llc", "vocabulary.size=512"]]
              for operator in ["max", "mean", "lp", "gmp"]]
    cases += [["encoding.method=hard", "vocabulary.size=512", "normalization.p=1",
               f"classifier.kernel={kernel}"] for kernel in ["intersection", "chi2"]]
    cases += [["classifier.solver=sgd"]]
    for case in cases:
        stage_row(" ".join(f"`{setting}`" for setting in case),
                  bench.run("landuse21", "quick", *common, *case))


def save(path: Path, image: np.ndarray) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(path), image)


def write_fashion(folder: Path, count: int) -> None:
    def read(kind: str, header: int) -> np.ndarray:
        return np.concatenate([np.frombuffer(gzip.open(FASHION / f"{part}-{kind}-ubyte.gz").read(),
                                             np.uint8, offset=header)
                               for part in ["train", "t10k"]])

    images, labels = read("images-idx3", 16).reshape(-1, 28, 28), read("labels-idx1", 8)
    for index in range(count):
        save(folder / str(labels[index]) / f"{index}.png", images[index])


def write_classes(folder: Path, photos: list[Path]) -> None:
    """A class is 20 random crops of one photograph."""
    random = np.random.default_rng(0)
    for label, photo in enumerate(photos[::5][:400]):
        image = cv2.imread(str(photo))
        for index, (x, y) in enumerate(random.integers(0, 120, (20, 2))):
            save(folder / str(label) / f"{index}.jpg", image[y:y + 120, x:x + 120])


def write_large(folder: Path, photos: list[Path]) -> None:
    """Enlarged to 24 megapixels, with a camera's noise so that the files have a real size."""
    noise = np.random.default_rng(0).integers(0, 12, (4000, 6000, 1), np.uint8).repeat(3, 2)
    for photo in photos[:400:10]:
        image = cv2.resize(cv2.imread(str(photo)), (6000, 4000))
        save(folder / photo.parent.name / photo.name, cv2.add(image, noise))


def scale(bench: Bench) -> None:
    heading("Large inputs: `quick`, `--memory 4`", "Input", "Seconds", *STAGES, "Accuracy",
            "ms an image", "GiB", "Solver")
    photos = sorted((bench.data / "landuse21").glob("*/*.jpg"))
    folder = bench.scratch / "input"
    for name, write in [("Fashion-MNIST, 7,000", lambda: write_fashion(folder, 7_000)),
                        ("Fashion-MNIST, 70,000", lambda: write_fashion(folder, 70_000)),
                        ("400 classes of 20", lambda: write_classes(folder, photos)),
                        ("40 photographs of 24 megapixels", lambda: write_large(folder, photos))]:
        shutil.rmtree(folder, ignore_errors=True)
        write()
        ours = bench.run(folder, "quick", flags=("--memory", "4"))
        stage_row(name, ours, 1000 * ours.seconds / len(list(folder.glob("*/*"))), ours.peak_gib,
                  ours.json["runs"][0]["settings"]["classifier.solver"])


def peak(bench: Bench) -> None:
    heading("One core's peak", "Product", "Billions of operations a second")
    for name, rate in bench.numerics().json.items():
        row(name, round(rate))
