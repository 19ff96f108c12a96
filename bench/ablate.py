#!/usr/bin/env python3
"""Switches each technique off in turn, and compares nodes and time with the whole solver."""

import argparse
import os
import statistics
import tempfile
from pathlib import Path

from measure import HARD_BATTLES, WHOWINS, Command, print_header, print_row, timed
from torus import OPTIONS, torus

SEARCH = "margin", "shelf"
UNDIRECTED = "guide", "won-vertices", "relabelling", "dead-ends", "vectors"
DIRECTED = "trimming", "size"


def compare(workload: str, cases: list[Command], techniques: tuple[str, ...], limit: float) -> None:
    whole = None
    for technique in "nothing", *techniques:
        os.environ["WHOWINS_WITHOUT"] = technique
        runs = [
            timed([WHOWINS, *case, "--threads=1", "--stats", f"--time-limit={limit}"])
            for case in cases
        ]
        nodes = statistics.geometric_mean(run.nodes + 1 for run in runs)
        seconds = sum(run.seconds for run in runs)
        whole = whole or (nodes, seconds)
        decided = f"{sum(run.decided for run in runs)} of {len(runs)}"
        print_row(
            workload, technique, decided, f"{nodes / whole[0]:.2f}", f"{seconds / whole[1]:.2f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limit", type=float, default=3, help="seconds a case (default: 3)")
    limit = parser.parse_args().limit
    print_header("workload", "without", "decided", "nodes, times", "seconds, times")
    battles = sorted([*HARD_BATTLES.glob("n09-*.in"), *HARD_BATTLES.glob("n10-*.in")])
    compare("battles", [["dance", file] for file in battles], SEARCH + UNDIRECTED, limit)
    with tempfile.TemporaryDirectory() as folder:
        tori: list[Command] = []
        for rows, columns in [(4, n) for n in range(28, 36)] + [(5, n) for n in range(14, 19)]:
            file = Path(folder) / f"{rows}x{columns}.txt"
            file.write_text(torus(rows, columns))
            tori.append(["geography", file, *OPTIONS])
        compare("tori", tori, SEARCH + DIRECTED, limit)


if __name__ == "__main__":
    main()
