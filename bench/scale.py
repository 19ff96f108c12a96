#!/usr/bin/env python3
"""Times every start of large graphs, and a census, at full size and at a tenth of it."""

import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measure import WHOWINS, peak_megabytes, print_header, print_row, timed

WITH_MOVES = ["geography", "--moves"]


def grid(side: int, length: int) -> str:
    cells = range(side * length)
    across = (f"v{cell - 1} v{cell}\n" for cell in cells if cell % side)
    return "".join([*across, *(f"v{cell - side} v{cell}\n" for cell in cells[side:])])


def random_graph(vertices: int, edges: int) -> str:
    pick = random.Random(1).randrange
    return "".join(f"{pick(vertices)} {pick(vertices)}\n" for _ in range(edges))


def shapes(size: int) -> Iterator[tuple[str, list[str], str]]:
    """Graphs on which the obvious method takes quadratic time."""
    rows = range(size)
    triangles = "".join(f"hub a{i}\na{i} b{i}\nb{i} hub\n" for i in rows[: size // 2])
    yield f"triangles on a hub, {size:,} vertices, vertex", ["geography", "--vertex"], triangles
    star = "".join(f"hub v{i}\n" for i in rows)
    yield f"star of {size:,}, the hub's moves", ["geography", "--start", "hub", "--moves"], star
    cycle = "".join(f"{i} {(i + 1) % size}\n" for i in rows)
    yield f"directed cycle of {size:,}, edge", ["geography", "--directed"], cycle
    tree = "".join(f"{i // 2} {i}\n" for i in rows[1:]) + "0 a\na b\nb 0\n"
    yield f"tree of {size:,} with a triangle, edge", ["geography"], tree
    pairs = "".join(f"{i} {i + 1} {900_000_001 + i % 2 * 2}\n" for i in rows)
    yield f"path of {size:,} with counts, edge", ["geography", "--third-column", "count"], pairs
    chain = "".join(f"{i} {i + 1}\n{i + 1} {i + 2}\n{i + 2} {i}\n" for i in rows[::2])
    yield f"chain of directed triangles, {size:,} vertices", ["geography", "--directed"], chain
    for name, graph in bipartite_shapes(size):
        yield f"{name}, {size:,} vertices, edge, with moves", WITH_MOVES, graph


def bipartite_shapes(size: int) -> Iterator[tuple[str, str]]:
    """Without a tail all degrees would be even, and no start would have a winning move."""
    rows = range(size)
    pick = random.Random(1).randrange
    yield "path", grid(1, size)
    yield "random tree", "".join(f"{pick(i)} {i}\n" for i in rows[1:])
    yield "even cycle with a tail", "".join(f"{i} {(i + 1) % size}\n" for i in rows) + "0 tail\n"
    yield "ladder", grid(2, size // 2)
    square = ((0, 1), (0, 2), (1, 3), (2, 3))
    squares = "".join(f"{i + a} {i + b}\n" for i in rows[::3] for a, b in square)
    yield "chain of squares with a tail", squares + "0 tail\n"


def workloads() -> Iterator[tuple[str, list[str], str]]:
    for side in (32, 100):
        yield f"{side}×{side} grid, edge", ["geography"], grid(side, side)
        oblong = grid(side, side + 1)  # Every start wins on it, and none on a square.
        yield f"{side}×{side + 1} grid, edge, with moves", WITH_MOVES, oblong
    for side in (500, 5000):
        pick = random.Random(1).randrange
        graph = "".join(f"a{pick(side)} b{pick(side)}\n" for _ in range(8 * side))
        yield f"{8 * side:,} random bipartite edges, edge", ["geography"], graph
        yield f"{8 * side:,} random bipartite edges, edge, with moves", WITH_MOVES, graph
    for size in (200_000, 2_000_000):
        yield from shapes(size)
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
