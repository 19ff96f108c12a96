#!/usr/bin/env python3
"""Draws battles that need a search from whowins gen, for bench/dance.py --cases."""

import argparse
import itertools
import json
from pathlib import Path

from measure import WHOWINS, timed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder")
    parser.add_argument("--first-seed", type=int, default=70_000)
    arguments = parser.parse_args()
    arguments.folder.mkdir()
    seeds = itertools.count(arguments.first_seed)
    for size, number in itertools.product((10, 11, 12), range(1, 13)):
        file = arguments.folder / f"n{size}-{number:02}.in"
        for seed in seeds:
            doubles = 2 + seed % (size - 3)
            turns = 2 * doubles + 1 + seed // size % size
            shape = f"--size={size}", f"--doubles={doubles}", f"--turns={turns}", f"--seed={seed}"
            file.write_text(timed([WHOWINS, "gen", "dance", *shape]).output)
            glance = timed([WHOWINS, "dance", file, "--json", "--time-limit=0.02"])
            if json.loads(glance.output)["method"] in ("search", None):
                break


if __name__ == "__main__":
    main()
