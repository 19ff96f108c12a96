"""Domineering: Left places upright dominoes, Right flat ones, and whoever cannot move loses.

It prints the values of some boards. Given a file name, it also draws a thermograph there.
"""

import sys
from collections.abc import Iterator

import whowins

#: The empty squares, as (row, column).
Board = frozenset[tuple[int, int]]


def rectangle(rows: int, columns: int) -> Board:
    return frozenset((row, column) for row in range(rows) for column in range(columns))


def upright(board: Board) -> list[Board]:
    return [board - {(r, c), (r + 1, c)} for r, c in sorted(board) if (r + 1, c) in board]


def flat(board: Board) -> list[Board]:
    return [board - {(r, c), (r, c + 1)} for r, c in sorted(board) if (r, c + 1) in board]


def regions(board: Board) -> Iterator[Board]:
    """The connected regions, each moved into the corner so that equal shapes are equal."""
    rest = set(board)
    while rest:
        region = [rest.pop()]
        for r, c in region:
            neighbours = rest & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            rest -= neighbours
            region += neighbours
        top, left = min(r for r, _ in region), min(c for _, c in region)
        yield frozenset((r - top, c - left) for r, c in region)


if __name__ == "__main__":
    solver = whowins.Solver(left=upright, right=flat, parts=regions)
    for rows, columns in (2, 2), (2, 3), (2, 4), (2, 5), (3, 3), (3, 4), (4, 4), (4, 5):
        value = solver.canonical_form(rectangle(rows, columns))
        print(f"{rows}x{columns}: {value}, with temperature {value.temperature}")
    print("Left starts on 5x5:", solver.solve(rectangle(5, 5), side="Left").verdict)

    thermograph = solver.canonical_form(rectangle(2, 3)).thermograph
    print(thermograph)
    if len(sys.argv) > 1:
        with open(sys.argv[1], "x") as picture:
            picture.write(thermograph.svg())
