#!/usr/bin/python3
"""Prints the tables of docs/performance.md."""
import argparse
import tempfile
from pathlib import Path

import alone
import side_by_side
from harness import Bench

CASES = {case.__name__: case for case in [
    alone.peak, side_by_side.cold, side_by_side.table, side_by_side.warm, side_by_side.limits,
    side_by_side.dictionary, side_by_side.add_class, side_by_side.beyond, side_by_side.precision,
    alone.methods, alone.scale]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds scene15 and landuse21, one folder a class")
    parser.add_argument("cases", nargs="*", help=f"all by default: {', '.join(CASES)}")
    parser.add_argument("--avx2", action="store_true", help="turn AVX-512 off on both sides")
    parser.add_argument("--scratch", type=Path, default=Path("/var/tmp"), help="needs 30 GB")
    arguments = parser.parse_args()
    if unknown := set(arguments.cases) - set(CASES):
        parser.error(f"there is no case {', '.join(unknown)}")
    with tempfile.TemporaryDirectory(dir=arguments.scratch) as scratch:
        bench = Bench(arguments.data.resolve(), Path(scratch), arguments.avx2)
        for name in arguments.cases or CASES:
            CASES[name](bench)


if __name__ == "__main__":
    main()
