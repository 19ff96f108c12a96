#!/usr/bin/env python3
"""Compares one thread with two, and with MPI workers of one thread each, on this machine."""

import argparse
import re
import sys

from measure import BUILD, HARD_BATTLES, WHOWINS, Command, print_header, print_row, timed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="+", help="names in bench/dance, such as n10-05")
    parser.add_argument("--workers", type=int, nargs="*", default=[2, 4, 8, 16])
    arguments = parser.parse_args()

    solvers: dict[str, tuple[Command, int]] = {
        "1 thread": ([WHOWINS], 1),
        "2 threads": ([WHOWINS], 2),
    }
    for workers in arguments.workers:
        mpirun = "mpirun", "--allow-run-as-root", "--oversubscribe", "-n", str(workers + 1)
        solvers[f"{workers} workers"] = [*mpirun, BUILD / "whowins-mpi"], 1

    print_header(
        "solver", "seconds", "speed-up", "nodes", "times one thread's", "coordinator's share"
    )
    first = None
    for name, (program, threads) in solvers.items():
        runs = [
            timed(
                [*program, "dance", HARD_BATTLES / f"{case}.in", f"--threads={threads}", "--stats"]
            )
            for case in arguments.cases
        ]
        seconds, nodes = sum(run.seconds for run in runs), sum(run.nodes for run in runs)
        first = first or (seconds, nodes, [run.output for run in runs])
        if [run.output for run in runs] != first[2]:
            sys.exit(f"{name}: the verdicts differ")
        times = re.findall(r"(\S+) s in jobs, (\S+) s coord", "".join(run.remarks for run in runs))
        jobs, own = (sum(float(pair[side]) for pair in times) for side in (0, 1))
        share = f"{own / (jobs + own):.1%}" if times else ""
        print_row(
            name,
            f"{seconds:.1f}",
            f"{first[0] / seconds:.2f}",
            nodes,
            f"{nodes / first[1]:.2f}",
            share,
        )


if __name__ == "__main__":
    main()
