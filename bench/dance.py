#!/usr/bin/env python3
"""Times whowins, bare minimax and any peers on hard Dance Battles, and checks their answers."""

import argparse
import csv
import importlib.util
import itertools
import shlex
import sys
from pathlib import Path

from measure import BUILD, HARD_BATTLES, VERDICTS, WHOWINS, Timing, print_header, print_row, timed


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="Example: bench/dance.py --sizes 8 9 --peer theirs './theirs {}'",
    )
    parser.add_argument(
        "--peer",
        action="append",
        default=[],
        nargs=2,
        metavar=("NAME", "COMMAND"),
        help="{} is the file",
    )
    parser.add_argument("--sizes", type=int, nargs="+", default=[8, 9, 10], metavar="N")
    parser.add_argument("--limit", type=float, default=10, help="seconds a case (default: 10)")
    parser.add_argument("--cases", type=Path, default=HARD_BATTLES, metavar="DIR")
    parser.add_argument("--no-baseline", action="store_true", help="leave out bare minimax")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="needs matplotlib")
    return parser.parse_args()


def known_answers(folder: Path) -> dict[str, str]:
    if not (folder / "answers.tsv").exists():
        return {}
    with open(folder / "answers.tsv", newline="") as table:
        return {row[0]: row[1] for row in csv.reader(table, delimiter="\t") if row[1] in VERDICTS}


def solve(template: str, case: Path, limit: float) -> Timing:
    """A run without a verdict counts as the limit."""
    run = timed([word.replace("{}", str(case)) for word in shlex.split(template)], limit, case)
    verdict = run.output.strip()
    return Timing(run.seconds, verdict) if verdict in VERDICTS else Timing(limit, "")


def plot(solved: dict[str, list[float]], limit: float, path: Path) -> None:
    from matplotlib import pyplot

    figure, axes = pyplot.subplots(figsize=(6.4, 3.4), layout="constrained")
    for (name, times), dashes in zip(solved.items(), itertools.cycle(["-", "--", ":", "-."])):
        counts = [*range(1, len(times) + 1), len(times)]
        axes.step([*sorted(times), limit], counts, where="post", linestyle=dashes, label=name)
    axes.set(xscale="log", xlabel="seconds a case", ylabel="battles solved")
    axes.set_ylim(bottom=0)
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path)


def main() -> int:
    arguments = parse_arguments()
    if arguments.plot and not importlib.util.find_spec("matplotlib"):
        sys.exit("--plot needs matplotlib")
    solvers = {"whowins": shlex.quote(str(WHOWINS)) + " dance {}"}
    if not arguments.no_baseline:
        solvers["bare minimax"] = shlex.quote(str(BUILD / "minimax_baseline")) + " {}"
    solvers.update(arguments.peer)
    answers = known_answers(arguments.cases)

    disagreements = 0
    times: dict[str, list[float]] = {name: [] for name in solvers}
    print_header("n", "solver", "solved", "total seconds", "times whowins")
    for size in arguments.sizes:
        cases = sorted(arguments.cases.glob(f"n{size:02}-*.in"))
        if not cases:
            sys.exit(f"{arguments.cases} has no file n{size:02}-*.in")
        totals: list[float] = []
        for name, template in solvers.items():
            runs = [solve(template, case, arguments.limit) for case in cases]
            for case, run in zip(cases, runs):
                if run.output and answers.setdefault(case.name, run.output) != run.output:
                    print(f"{case.name}: {name} disagrees, with {run.output}", file=sys.stderr)
                    disagreements += 1
            times[name] += [run.seconds for run in runs if run.output]
            totals.append(sum(run.seconds for run in runs))
            solved = f"{sum(bool(run.output) for run in runs)} of {len(cases)}"
            print_row(size, name, solved, f"{totals[-1]:.3f}", f"{totals[-1] / totals[0]:.1f}")
    if arguments.plot:
        plot(times, arguments.limit, arguments.plot)
    return 1 if disagreements else 0


if __name__ == "__main__":
    sys.exit(main())
