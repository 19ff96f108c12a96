#!/usr/bin/env python3
"""Directed vertex geography on the product of two cycles, Cm x Cn, for each n up to a bound."""

import argparse
import sys
import tempfile
from pathlib import Path

from measure import WHOWINS, Command, print_header, print_row, timed

OPTIONS = "--directed", "--vertex", "--start", "0"


def torus(rows: int, columns: int) -> str:
    return "".join(
        f"{row * columns + column} {target}\n"
        for row in range(rows)
        for column in range(columns)
        for target in ((row + 1) % rows * columns + column, row * columns + (column + 1) % columns)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("m", type=int)
    parser.add_argument("n", type=int)
    parser.add_argument("--print", action="store_true", help="only write the graph Cm x Cn")
    parser.add_argument("--peer", type=Path, action="append", default=[], help="another whowins")
    parser.add_argument("--limit", type=float, default=10, help="seconds a case (default: 10)")
    arguments = parser.parse_args()
    if arguments.print:
        sys.stdout.write(torus(arguments.m, arguments.n))
        return

    print_header("solver", "every n up to", "lost for n", "seconds for those")
    with tempfile.TemporaryDirectory() as folder:
        graph = Path(folder) / "torus.txt"
        for program in WHOWINS, *arguments.peer:
            command: Command = [program, "geography", graph, *OPTIONS]
            reached, lost, seconds = 1, [], 0.0
            while reached < arguments.n:
                graph.write_text(torus(arguments.m, reached + 1))
                run = timed(command, arguments.limit)
                if not run.decided:
                    break
                reached, seconds = reached + 1, seconds + run.seconds
                lost += [str(reached)] if run.output.strip() == "Lose" else []
            print_row(program, reached, ", ".join(lost), f"{seconds:.2f}")


if __name__ == "__main__":
    main()
