#!/usr/bin/env python3
"""Times sums of partisan games on one thread, on two, without their parts, and against MCGS."""

import argparse
import re
import shlex
import statistics

from measure import BUILD, print_header, print_row, timed

TUNED = "clobber 2 13, clobber 2 15, clobber 3 9, clobber 4 7, clobber 5 5, domineering 7 7"
TUNED += ", domineering 8 7, col 5 6, snort 6 6"
FRESH = "endgames 24 20, endgames 26 10, strips 12 10, amazons 4 5, toads 6 19"
PEER_BOARDS = (2, 13), (3, 9)


def solved(question: str, board: str, threads: int, limit: int) -> tuple[list[str], float]:
    command = [str(BUILD / "partisan_games"), question, *board.split(), str(threads), str(limit)]
    answer, *_, seconds = timed(command).output.split("\t")
    return answer.split(), float(seconds.split()[0])


def compare_with_whole(boards: list[str], limit: int) -> None:
    print_header("board", "Left", "seconds", "on two threads", "speed-up over no parts")
    gains = []
    for board in boards:
        verdict, alone = solved("verdict", board, 1, limit)
        again, paired = solved("verdict", board, 2, limit)
        plain, whole = solved("whole", board, 1, limit)
        if any(len({*each} - {"Unknown"}) > 1 for each in zip(verdict, again, plain)):
            raise SystemExit(f"Two verdicts on {board} differ.")
        gains.append(alone / paired)
        gain = f"{'over ' * ('Unknown' in plain)}{whole / alone:.3g}"
        print_row(
            board, verdict[0] if len(verdict) == 1 else "", f"{alone:.3g}", f"{paired:.3g}", gain
        )
    print(f"\nA second thread gives {statistics.geometric_mean(gains):.2f} times the speed.")


def compare_with_mcgs(command: list[str], limit: int) -> None:
    """Each program's own clock is used, which leaves out the time that MCGS takes to start."""
    print_header("Clobber", "seconds", "MCGS", "speed-up")
    for rows, columns in PEER_BOARDS:
        verdict, own = solved("verdict", f"clobber {rows} {columns}", 1, limit)
        board = "|".join(("XO" * columns)[row % 2 :][:columns] for row in range(rows))
        output = timed([*command, f"[clobber] {board} {{B}}"], limit).output
        found = re.search(r"Got: (\w+)\nTime \(ms\): ([\d.]+)", output)
        if found and (found[1] == "Win") != (verdict == ["Win"]):
            raise SystemExit(f"Two verdicts on {board} differ.")
        over, peer = ("", float(found[2]) / 1000) if found else ("over ", limit)
        print_row(f"{rows}×{columns}", f"{own:.3g}", f"{over}{peer:.3g}", f"{over}{peer / own:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limit", type=int, default=30, help="the seconds for each solve")
    parser.add_argument("--peer", type=shlex.split, help="the command that runs MCGS")
    arguments = parser.parse_args()
    for boards in TUNED, FRESH:
        compare_with_whole(boards.split(", "), arguments.limit)
    print_header("canonical form", "seconds", "on two threads")
    times = [solved("form", "domineering 5 6", threads, arguments.limit)[1] for threads in (1, 2)]
    print_row("domineering 5 6", *(f"{seconds:.3g}" for seconds in times))
    if arguments.peer:
        compare_with_mcgs(arguments.peer, 3 * arguments.limit)


if __name__ == "__main__":
    main()
