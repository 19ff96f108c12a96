#!/usr/bin/env python3
"""Times the jobs whose cost is reading: huge inputs beside wc -w, tiny ones beside nothing."""

import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import BUILD, ROOT, WHOWINS, medians, peak_megabytes, print_header, print_row


def huge_inputs() -> Iterator[tuple[str, str, str]]:
    shuffle = random.Random(1).shuffle
    fields = [f"{x} {y}\n" for x in range(1, 1025) for y in range(1, 1025)]
    shuffle(fields)
    yield "z-cut, full 1024×1024 board", "zcut", f"10 {4**10}\n{''.join(fields)}" + "hor\nver\n" * 5

    walk = list(range(10**6))
    shuffle(walk)
    turns = "".join(f"{a} {b}\n" for a, b in zip([walk[0], *walk], walk))
    yield "dance, n = m = 1,000,000", "dance", f"{10**6}\n{10**6}\n{turns}"

    yield "devu, a walk of 10,000,000", "devu", str([*range(1, 10**7), -1])


def main() -> None:
    print_header("input", "whowins ms", "wc -w ms", "ratio", "peak MB")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "input"
        for name, game, content in huge_inputs():
            path.write_text(content)
            ours, theirs = medians([[WHOWINS, game], ["wc", "-w"]], 15, path)
            memory = peak_megabytes([WHOWINS, game], path)
            times = f"{ours * 1e3:.1f}", f"{theirs * 1e3:.1f}", f"{ours / theirs:.2f}"
            print_row(name, *times, f"{memory:.1f}")

    print_header("tiny input", "whowins ms", "empty program ms", "ratio")
    for *words, example in [
        ("dance", "battle.txt"),
        ("dance", "lost-battle.txt"),
        ("devu", "levels.txt"),
        ("zcut", "--value", "board.txt"),
    ]:
        solve: list[str | Path] = [WHOWINS, *words, ROOT / "examples" / example]
        ours, theirs = medians([solve, [BUILD / "empty_program"]], 300)
        times = f"{ours * 1e3:.2f}", f"{theirs * 1e3:.2f}", f"{ours / theirs:.2f}"
        print_row(" ".join([*words, example]), *times)


if __name__ == "__main__":
    main()
