"""Runs Poolbench and the peer as whole processes, and prints Markdown tables."""
import json
import os
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build"
STAGES = ["vocabulary", "features", "kernel", "classify"]


@dataclass
class Timed:
    seconds: float
    peak_gib: float
    output: str

    @property
    def json(self) -> Any:
        return json.loads(self.output)

    @property
    def mean(self) -> float:
        return float(self.json["runs"][0]["mean"])


def has_avx512() -> bool:
    return "avx512bw" in Path("/proc/cpuinfo").read_text()


def timed(command: list[Any], environment: dict[str, str] | None = None) -> Timed:
    os.sync()  # Or this command would pay for writing out the last one's files.
    inherited = {key: value for key, value in os.environ.items() if key != "OPENBLAS_L2_SIZE"}
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen([str(part) for part in command], stdout=output, stderr=errors,
                                   env=inherited | (environment or {}))
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if process.returncode != 0:
            raise SystemExit(f"{command} failed:\n{errors.read()}")
        return Timed(seconds, usage.ru_maxrss / 2**20, output.read())


class Bench:
    """The peer's runs are kept, since several cases compare with the same one."""

    def __init__(self, data: Path, scratch: Path, avx2: bool) -> None:
        self.data, self.scratch = data, scratch
        self.workspace = scratch / "workspace"
        wide = has_avx512() and not avx2
        self.environment = {"OPENBLAS_CORETYPE": "SkylakeX" if wide else "Haswell",
                            "PYTHONDONTWRITEBYTECODE": "1"}
        if avx2:
            self.environment |= {"DNNL_MAX_CPU_ISA": "AVX2", "OPENCV_CPU_DISABLE": "AVX512_SKX",
                                 "NPY_DISABLE_CPU_FEATURES": "AVX512F AVX512CD AVX512_SKX"}
        self.peer_runs: dict[tuple[str, ...], Timed] = {}

    def poolbench(self, *arguments: Any, cold: bool = False) -> Timed:
        if cold:
            shutil.rmtree(self.workspace, ignore_errors=True)
        return timed([BUILD / "poolbench", *arguments, "--json", "--workspace", self.workspace],
                     self.environment)

    def run(self, dataset: str | Path, preset: str, *settings: str, cold: bool = True,
            flags: tuple[str, ...] = ()) -> Timed:
        assignments = [part for setting in settings for part in ("--set", setting)]
        return self.poolbench("run", self.data / dataset, "--preset", preset, *assignments, *flags,
                              cold=cold)

    def numerics(self, *arguments: Any) -> Timed:
        program = BUILD / "tests/benchmarks/numerics/numerics_benchmark"
        return timed([program, *arguments], self.environment)

    def peer(self, script: str, dataset: str, *arguments: str) -> Timed:
        key = (script, dataset, *arguments)
        if key not in self.peer_runs:
            self.peer_runs[key] = timed(
                ["/usr/bin/python3", HERE / "peer" / script, self.data / dataset, *arguments],
                self.environment)
        return self.peer_runs[key]

    def peer_run(self, dataset: str, encoder: str, *arguments: str) -> Timed:
        train = "80" if dataset == "landuse21" else "100"
        return self.peer("peer.py", dataset, encoder, "--train", train, *arguments)


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    print("|" + "---|" * len(columns))


def row(*cells: Any) -> None:
    texts = [f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells]
    print("| " + " | ".join(texts) + " |", flush=True)
