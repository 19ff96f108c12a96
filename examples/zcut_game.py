"""z-cut as a game of your own. The cutter halves the board, and the keeper keeps one half."""

from __future__ import annotations

from typing import NamedTuple

import whowins


class ZCut(NamedTuple):
    rounds: int
    sides: tuple[int, int]
    #: Counted from 0, within the piece that is left.
    coins: frozenset[tuple[int, int]]
    #: The axis that has just been cut, while the keeper is to move.
    axis: int | None = None

    def moves(self) -> list[int]:
        """An axis to cut, or a half to keep."""
        return [0, 1] if self.rounds else []

    def play(self, move: int) -> ZCut:
        if self.axis is None:
            return self._replace(axis=move)
        width, height = self.sides
        width, height = (width // 2, height) if self.axis == 0 else (width, height // 2)
        kept = (
            coin for coin in self.coins if coin[self.axis] // (width, height)[self.axis] == move
        )
        coins = frozenset((x % width, y % height) for x, y in kept)
        return ZCut(self.rounds - 1, (width, height), coins)

    def gain(self, move: int) -> int:
        is_last = self.rounds == 1 and self.axis is not None
        return len(self.play(move).coins) if is_last else 0


def coins_kept(rounds: int, coins: list[tuple[int, int]]) -> int:
    """The cutter moves first, so the keeper's coins are the cutter's loss."""
    board = ZCut(rounds, (2**rounds, 2**rounds), frozenset((x - 1, y - 1) for x, y in coins))
    return -(whowins.solve(board).value or 0)


if __name__ == "__main__":
    example = [(2, 1), (2, 2), (2, 4), (3, 3), (4, 4)]
    print(coins_kept(2, example), whowins.zcut(2, example).value)
