#!/usr/bin/env python3
"""Compares the nodes of a solve cut into five runs with those of an uncut one, on one thread."""

import argparse
import sys
import tempfile
from pathlib import Path

from measure import HARD_BATTLES, WHOWINS, Command, print_header, print_row, timed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="+", help="names in bench/dance, such as n10-05")
    totals = [0, 0]
    print_header("case", "uncut nodes", "in five runs", "ratio", "checkpoint MB")
    for name in parser.parse_args().cases:
        solve: Command = [WHOWINS, "dance", HARD_BATTLES / f"{name}.in", "--threads=1", "--stats"]
        whole = timed(solve)
        with tempfile.TemporaryDirectory() as folder:
            saved = Path(folder) / "checkpoint"
            resume = [*solve, "--checkpoint", saved]
            runs = [timed([*resume, f"--time-limit={whole.seconds / 5:.6f}"]) for _ in range(4)]
            runs.append(timed(resume))
            megabytes = saved.stat().st_size / 1e6
        if runs[-1].output != whole.output:
            sys.exit(f"{name}: the verdicts differ")
        cut = sum(run.nodes for run in runs)
        totals = [totals[0] + whole.nodes, totals[1] + cut]
        print_row(name, whole.nodes, cut, f"{cut / whole.nodes:.2f}", f"{megabytes:.1f}")
    print_row("all", *totals, f"{totals[1] / totals[0]:.2f}", "")


if __name__ == "__main__":
    main()
