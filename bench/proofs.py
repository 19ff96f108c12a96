#!/usr/bin/env python3
"""Solves each case without a proof and with one, checks the proof, and compares the three times."""

import argparse
import sys
import tempfile
from pathlib import Path

from measure import HARD_BATTLES, WHOWINS, print_header, print_row, timed
from words import read_openings


def measure(name: str, cases: list[tuple[str, Path, list[str]]], limit: float) -> None:
    solving = proving = checking = 0.0
    sizes = []
    with tempfile.TemporaryDirectory() as folder:
        proof = Path(folder) / "proof"
        for game, file, options in cases:
            plain = timed([WHOWINS, game, file, *options], limit)
            if not plain.output:
                continue
            certified = timed([WHOWINS, game, file, *options, "--proof", proof])
            checked = timed([WHOWINS, "check", file, proof])
            if not checked.output.startswith(f"Verified: {plain.output}"):
                sys.exit(f"{file} {options}: {checked.remarks}")
            solving += plain.seconds
            proving += certified.seconds
            checking += checked.seconds
            sizes.append(proof.stat().st_size / 1e6)
    times = (f"{seconds:.2f}" for seconds in (solving, proving, checking))
    megabytes = (f"{size:.3f}" for size in (sorted(sizes)[len(sizes) // 2], max(sizes), sum(sizes)))
    print_row(name, f"{len(sizes)} of {len(cases)}", *times, *megabytes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="*", default=[8, 9, 10, 11, 12, 14, 16])
    parser.add_argument("--words", type=Path, nargs=2, metavar=("DICTIONARY", "OPENINGS"))
    parser.add_argument("--limit", type=float, default=10, help="seconds a case (default: 10)")
    arguments = parser.parse_args()

    megabytes = "median MB", "largest MB", "total MB"
    print_header("cases", "verified", "solve s", "with proof s", "check s", *megabytes)
    files = [
        file for size in arguments.sizes for file in sorted(HARD_BATTLES.glob(f"n{size:02}-*.in"))
    ]
    if files:
        measure("hard battles", [("dance", file, []) for file in files], arguments.limit)
    if arguments.words:
        dictionary, openings = arguments.words
        cases = [("words", dictionary, ["--played", word]) for word, _ in read_openings(openings)]
        measure("openings", cases, arguments.limit)


if __name__ == "__main__":
    main()
