#!/usr/bin/python3
"""Brings translations/*.ts up to date with the sources, or checks that they are complete."""

import argparse
import copy
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
PLACEHOLDER = re.compile(r"%L?(\d+|n)")
PATTERN = re.compile(r"\*\.\w+")

Tree = ElementTree.ElementTree


def extract(scratch: Path, tools: Path) -> Tree:
    """The strings of the sources, untranslated."""
    fresh = scratch / "fresh.ts"
    subprocess.run([tools / "lupdate", "-silent", "-locations", "none", "-I", ROOT,
                    ROOT / "core", ROOT / "ui", "-ts", fresh], check=True)
    tree = ElementTree.parse(fresh)
    # lupdate loses track of the namespace in some files. The program never does.
    for name in tree.iter("name"):
        if name.text != "Settings" and not (name.text or "").startswith("poolbench::"):
            name.text = f"poolbench::{name.text}"
    return tree


def messages(tree: Tree) -> Iterator[tuple[tuple[str, str], ElementTree.Element]]:
    for context in tree.iter("context"):
        for message in context.iter("message"):
            yield (context.findtext("name", ""), message.findtext("source", "")), message


def finished_translations(catalogue: Path) -> dict[tuple[str, str], ElementTree.Element]:
    return {key: translation for key, message in messages(ElementTree.parse(catalogue))
            for translation in message.iter("translation")
            if translation.get("type") is None and "".join(translation.itertext()).strip()}


def update(catalogue: Path, strings: Tree, tools: Path) -> None:
    known = finished_translations(catalogue)
    header = ElementTree.parse(catalogue).getroot().attrib
    tree = copy.deepcopy(strings)
    tree.getroot().attrib = header
    for key, message in messages(tree):
        if key in known:
            message.remove(next(message.iter("translation")))
            message.append(known[key])
    tree.write(catalogue, encoding="utf-8")
    subprocess.run([tools / "lconvert", "-sort-contexts", catalogue, "-o", catalogue],
                   check=True)


def marks(text: str) -> set[str]:
    """What a translation has to keep: its arguments and its file patterns."""
    return set(PLACEHOLDER.findall(text)) | set(PATTERN.findall(text))


def faults(catalogue: Path, strings: Tree) -> Iterator[str]:
    known = finished_translations(catalogue)
    for (context, source), _ in messages(strings):
        translation = known.get((context, source))
        if translation is None:
            yield f"{catalogue.name}: {context}: no translation of {source!r}"
        elif marks("".join(translation.itertext())) != marks(source):
            yield f"{catalogue.name}: {context}: other placeholders than in {source!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change no file")
    parser.add_argument("--tools", type=Path, default="/usr/lib/qt6/bin",
                        help="the folder of lupdate and lconvert")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        strings = extract(Path(scratch), options.tools)
    found: list[str] = []
    for catalogue in sorted((ROOT / "translations").glob("*.ts")):
        if not options.check:
            update(catalogue, strings, options.tools)
        found += faults(catalogue, strings)
    for fault in found:
        print(fault)
    if found:
        print("Run scripts/translations.py, and complete the file in Qt Linguist or an editor.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
