#!/usr/bin/env python3
"""Times every start of large graphs, and a census, at full size and at a tenth of it."""

import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import WHOWINS, peak_megabytes, print_header, print_row, timed


def grid(side: int) -> str:
    cells = range(side * side)
    across = (f"v{cell - 1} v{cell}\n" for cell in cells if cell % side)
    return "".join([*across, *(f"v{cell - side} v{cell}\n" for cell in cells[side:])])


def random_graph(vertices: int, edges: int) -> str:
    pick = random.Random(1).randrange
    return "".join(f"{pick(vertices)} {pick(vertices)}\n" for _ in range(edges))


def workloads() -> Iterator[tuple[str, list[str], str]]:
    for side in (32, 100):
        yield f"{side}×{side} grid, edge", ["geography"], grid(side)
    for edges in (10**4, 10**5):
        graph = random_graph(edges // 2, edges)
        yield f"{edges:,} random edges, vertex", ["geography", "--vertex"], graph
    for arcs in (10**6, 10**7):
        yield f"{arcs:,} random arcs, token", ["token"], random_graph(arcs // 3, arcs)
    census = subprocess.run(["nauty-geng", "-cq", "9"], capture_output=True, text=True, check=True)
    graphs = census.stdout.splitlines(keepends=True)
    for sample in (graphs[::10], graphs):
        yield f"{len(sample):,} connected graphs on 9 vertices", ["geography"], "".join(sample)


def main() -> None:
    print_header("every start of", "seconds", "times wc -w", "peak MB")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "input"
        for name, words, content in workloads():
            path.write_text(content)
            run = timed([WHOWINS, *words, path])
            if not run.output or "Unknown" in run.output:
                raise SystemExit(f"{name} was not answered")
            ratio = run.seconds / timed(["wc", "-w", path]).seconds
            memory = peak_megabytes([WHOWINS, *words, path])
            print_row(name, f"{run.seconds:.3f}", f"{ratio:.1f}", f"{memory:.0f}")


if __name__ == "__main__":
    main()
