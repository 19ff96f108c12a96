#!/usr/bin/env python3
"""Times word chain on a dictionary and a list of openings, and checks the known verdicts."""

import argparse
import re
import shlex
import sys
from pathlib import Path

from measure import WHOWINS, Command, medians, print_header, print_row, timed

OPPOSITE = {"Win": "Lose", "Lose": "Win"}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("dictionary", type=Path)
    parser.add_argument(
        "openings", type=Path, help="a word a line, perhaps with a tab and the opener's verdict"
    )
    parser.add_argument(
        "--peer",
        help="a command that loads and reduces its first argument and, given a word as a second, "
        "prints the verdict for the player who "
        "must answer it, and 'search SECONDS' on stderr",
    )
    parser.add_argument("--every", type=int, default=1, metavar="K", help="take each Kth opening")
    parser.add_argument("--limit", type=float, default=10, help="seconds a case (default: 10)")
    parser.add_argument("--threads", help="for whowins (default: all cores)")
    parser.add_argument("--list", action="store_true", help="print each verdict on stderr")
    return parser.parse_args()


def read_openings(path: Path) -> list[tuple[str, str | None]]:
    rows = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
    return [
        (row[0], row[1] if row[1:] else None) for row in rows if not row[1:] or row[1] in OPPOSITE
    ]


def search_seconds(remarks: str) -> float:
    """Ours is all but the reading, so it includes the reduction; a peer reports its own."""
    if ours := re.search(r"stats: (\S+) s.*; (\S+) s of it reading", remarks):
        return float(ours[1]) - float(ours[2])
    return float(re.findall(r"search (\S+)", remarks)[0])


def main() -> int:
    arguments = parse_arguments()
    openings = read_openings(arguments.openings)[:: arguments.every]
    loaders: dict[str, Command] = {"whowins": [WHOWINS, "words", arguments.dictionary]}
    if arguments.threads:
        loaders["whowins"] = [*loaders["whowins"], "--threads", arguments.threads]
    if arguments.peer:
        loaders["peer"] = [*shlex.split(arguments.peer), arguments.dictionary]
    loads = medians(list(loaders.values()), 5)

    wrong = 0
    print_header("solver", "load seconds", "decided", "total seconds", "of which searching")
    for (name, loader), load in zip(loaders.items(), loads):
        decided, total, searching = 0, 0.0, 0.0
        for word, expected in openings:
            played = ["--stats", "--played", word] if name == "whowins" else [word]
            run = timed([*loader, *played], arguments.limit)
            verdict = OPPOSITE.get(run.output.strip())
            decided += verdict is not None
            total += run.seconds
            searching += search_seconds(run.remarks) if verdict else max(run.seconds - load, 0)
            if arguments.list:
                print(name, word, verdict or "Unknown", f"{run.seconds:.2f}", file=sys.stderr)
            if verdict and expected and verdict != expected:
                print(f"{word}: {name} disagrees, with {verdict}", file=sys.stderr)
                wrong += 1
        times = f"{total:.2f}", f"{searching:.3f}"
        print_row(name, f"{load:.3f}", f"{decided} of {len(openings)}", *times)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
