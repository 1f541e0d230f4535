"""Poolbench against the peer, on Scene-15 and LandUse-21."""
import os
import shutil
import sqlite3
from pathlib import Path

from harness import STAGES, Bench, Timed, heading, row

TABLE_ONE = [f"1x1+{first}+{second}" for first in ["2x2", "3x3@2x2", "4x4@2x2"]
             for second in ["1x2@1x3", "1x3", "1x4@1x3"]]
NORMALIZATIONS = ["global", "separate", "hierarchical"]


def peer_seconds(peer: Timed) -> float:
    """Its own total, which leaves out starting Python."""
    return float(peer.json["seconds"]["total"])


def versus(ours: float, theirs: float) -> str:
    return f"{ours:.2f} / {theirs:.1f} = {theirs / ours:.1f}x"


def compare(name: str, ours: Timed, peer: Timed) -> None:
    stages = [versus(ours.json["seconds"][key], peer.json["seconds"][key]) for key in STAGES]
    row(name, versus(ours.seconds, peer_seconds(peer)), *stages,
        f"{ours.mean:.2f} / {peer.mean:.2f}", f"{ours.peak_gib:.1f} / {peer.peak_gib:.1f}")


def cold(bench: Bench) -> None:
    heading("Cold runs: Poolbench / peer", "Work", "Seconds", *STAGES, "Accuracy", "GiB")
    for dataset in ["scene15", "landuse21"]:
        for preset in ["ifv", "llc"]:
            compare(f"{dataset} `{preset}`", bench.run(dataset, preset),
                    bench.peer_run(dataset, preset))


def table(bench: Bench) -> None:
    heading("Table I: Poolbench / peer", "Work", "Seconds", *STAGES, "First accuracy", "GiB")
    ours = bench.run("landuse21", "ifv", "pooling.layout=" + ",".join(TABLE_ONE),
                     "normalization.method=" + ",".join(NORMALIZATIONS))
    compare("landuse21, 27 runs", ours, bench.peer_run(
        "landuse21", "ifv", "--layouts", *TABLE_ONE, "--normalizations", *NORMALIZATIONS))


def place_cache(bench: Bench, in_memory: bool) -> None:
    """Which files the system still holds in memory would otherwise be chance."""
    os.sync()
    for path in (bench.workspace / "cache").glob("*/*"):
        with path.open("rb") as file:
            if in_memory:
                file.read()
            else:
                os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def warm(bench: Bench) -> None:
    peer = peer_seconds(bench.peer_run("scene15", "ifv"))
    heading("Scene-15, against the peer's ifv", "Work", "Seconds", "Share", "Accuracy")
    for in_memory in [True, False]:
        bench.run("scene15", "ifv")
        for change in ["normalization.method=hierarchical", "normalization.p=3",
                       "normalization.w=1", "classifier.cost=auto",
                       "pooling.layout=1x1+3x3@2x2+1x3"]:
            place_cache(bench, in_memory)
            ours = bench.run("scene15", "ifv", change, cold=False)
            row(f"warm `ifv`, `{change}`, from {'memory' if in_memory else 'disk'}", ours.seconds,
                f"1/{peer / ours.seconds:.0f}", ours.mean)
    ours = bench.run("scene15", "quick")
    row("cold `quick`", ours.seconds, f"1/{peer / ours.seconds:.0f}", ours.mean)


def stored_scores(bench: Bench) -> list[bytes]:
    with sqlite3.connect(bench.workspace / "runs.sqlite") as database:
        return [scores for scores, in database.execute("SELECT scores FROM split_results")]


def limits(bench: Bench) -> None:
    heading("Memory and threads", "Work", "Seconds", "Time against the first", "GiB", "Same scores")
    for dataset, preset, flags in [("scene15", "ifv-grsp-hfn", ("--memory", "2")),
                                   ("landuse21", "ifv", ("--threads", "1"))]:
        free = bench.run(dataset, preset, flags=("--threads", "2"))
        scores = stored_scores(bench)
        row(f"{dataset} `{preset}`", free.seconds, "", free.peak_gib, "")
        bound = bench.run(dataset, preset, flags=flags)
        row(f"the same, `{' '.join(flags)}`", bound.seconds, bound.seconds / free.seconds,
            bound.peak_gib, "yes" if scores and stored_scores(bench) == scores else "NO")


def precision(bench: Bench) -> None:
    heading("Rounded against full precision", "Work", "Rounded", "Floats")
    for dataset in ["landuse21", "scene15"]:
        for preset in ["ifv", "llc"]:
            ours = bench.run(dataset, preset)
            floats = bench.numerics(bench.data / dataset, preset, bench.workspace / "cache")
            row(f"{dataset} `{preset}`", ours.mean, floats.json["mean"])


def dictionary(bench: Bench) -> None:
    heading("Both dictionaries at 50, 200 and 400 words: 3,000 images, one split",
            "Seconds: Poolbench / peer")
    ours = bench.run("scene15", "spm", "vocabulary.selection=none,discriminative",
                     "vocabulary.size=50,200,400", "protocol.images=200", "protocol.splits=1",
                     "vocabulary.scope=split")
    peer = bench.peer("dictionary.py", "scene15", "--sizes", "50", "200", "400", "--splits", "1")
    row(versus(ours.seconds, float(peer.output.split()[-2])))  # It ends with "# 170 s".


def add_class(bench: Bench) -> None:
    """The first 100 images of each class train, and the rest test."""
    classes = sorted(path for path in (bench.data / "scene15").iterdir() if path.is_dir())
    root = bench.scratch / "growing"
    shutil.rmtree(root, ignore_errors=True)
    for folder in classes:
        for index, image in enumerate(sorted(folder.iterdir())):
            sets = ["test"] if index >= 100 else ["15"] if folder == classes[-1] else ["14", "15"]
            for name in sets:
                (root / name / folder.name).mkdir(parents=True, exist_ok=True)
                shutil.copy(image, root / name / folder.name)

    def accuracy(model: Path) -> float:
        right: dict[str, list[bool]] = {}
        for found in bench.poolbench("predict", model, root / "test").json["predictions"]:
            truth = Path(found["path"]).parent.name
            right.setdefault(truth, []).append(found["label"] == truth)
        return 100 * sum(sum(hits) / len(hits) for hits in right.values()) / len(right)

    heading("Adding Scene-15's last class to a `dictionary` model", "Work", "Seconds", "Accuracy")
    model, grown = root / "trained.model", root / "grown.model"
    training = ["--preset", "dictionary", "--out", model]
    row("train on 15", bench.poolbench("train", root / "15", *training, cold=True).seconds,
        accuracy(model))
    bench.poolbench("train", root / "14", *training, cold=True)
    added = bench.poolbench("add-class", model, root / "15" / classes[-1].name, "--out", grown,
                            cold=True)
    row("add the 15th to 14", added.seconds, accuracy(grown))


def beyond(bench: Bench) -> None:
    heading("`best`, and learnt layouts", "Work", "Seconds", "Accuracy", "Length")
    for dataset in ["scene15", "landuse21"]:
        runs = [("`best`", bench.run(dataset, "best")),
                ("`ifv-grsp-hfn`", bench.run(dataset, "ifv-grsp-hfn")),
                ("then `pooling.search=bins`",
                 bench.run(dataset, "ifv-grsp-hfn", "pooling.search=bins", cold=False))]
        for name, ours in runs:
            row(f"{dataset} {name}", ours.seconds, ours.mean, ours.json["runs"][0]["dimensions"])
