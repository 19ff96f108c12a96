"""Whole games through the terminal, against rules and a minimax written here."""

import functools
import os
import pty
import random
import re

import pytest
from harness import EXAMPLES, OPEN_BATTLE, answer, start


class Terminal:
    def __init__(self, *arguments):
        self.process = start("play", *arguments)
        self.said = ""

    def wait(self):
        """Reads up to the next prompt or the end, and returns the solver's moves."""
        text = b""
        while not text.endswith(b"\n> ") and (piece := self.process.stdout.read(65536)):
            text += piece
        self.said = text.decode()
        return re.findall(r"The solver plays (.*)\.$", self.said, re.MULTILINE)

    def type(self, move):
        self.process.stdin.write(f"{move}\n".encode())

    def end(self):
        self.process.communicate()
        assert self.process.returncode == 0
        return self.said


def solver_must_win(arguments, position, moves, rng, optimal):
    """`moves` maps a position to a dictionary from each move's name to the position after it."""

    @functools.cache
    def wins(at):
        return any(not wins(after) for after in moves(at).values())

    @functools.cache
    def length(at):
        afters = moves(at).values()
        if wins(at):
            return 1 + min(length(after) for after in afters if not wins(after))
        return max((1 + length(after) for after in afters), default=0)

    terminal = Terminal(*arguments, "--side", "second" if wins(position) else "first")
    while True:
        for move in terminal.wait():
            position = moves(position)[move]
        assert not wins(position), "the solver let a win slip"
        options = moves(position)
        if not options:
            break
        names = sorted(options)
        move = max(names, key=lambda name: length(options[name])) if optimal else rng.choice(names)
        terminal.type(move)
        position = options[move]
    assert terminal.end().endswith("You lose.\n")


def edge_moves(position):
    at, edges = position
    return {str(sum(edge) - at): (sum(edge) - at, edges - {edge}) for edge in edges if at in edge}


def random_edges(rng, order, count):
    pairs = [(a, b) for b in range(order) for a in range(b)]
    return frozenset(rng.sample(pairs, count)) | {(0, 1)}


def dance(rng):
    first = rng.randrange(5)
    used = {(first, first), tuple(sorted((first, last := (first + rng.randrange(1, 5)) % 5)))}
    edges = frozenset((a, b) for b in range(5) for a in range(b + 1)) - used

    def moves(position):
        return {f"{position[0]} {to}": after for to, after in edge_moves(position).items()}

    return f"5\n2\n{first} {first}\n{first} {last}\n", ["dance"], (last, edges), moves


def geography(rng):
    edges = random_edges(rng, 7, 12)
    text = "".join(f"v{a} v{b}\n" for a, b in edges)

    def moves(position):
        return {f"v{to}": after for to, after in edge_moves(position).items()}

    return text, ["geography", "--start", "v0"], (0, edges), moves


def vertex_geography(rng):
    edges = random_edges(rng, 9, 14)

    def moves(position):
        at, seen = position
        targets = {sum(edge) - at for edge in edges if at in edge} - seen
        return {f"v{to}": (to, seen | {to}) for to in targets}

    text = "".join(f"v{a} v{b}\n" for a, b in edges)
    return text, ["geography", "--vertex", "--start", "v0"], (0, frozenset({0})), moves


def words(rng):
    spelt = frozenset("".join(rng.choices("abcd", k=3)) for _ in range(14)) | {"axb"}

    def moves(position):
        letter, left = position
        return {word: (word[-1], left - {word}) for word in left if word[0] == letter}

    return "\n".join(sorted(spelt)), ["words", "--start", "a"], ("a", spelt), moves


def token(rng):
    arcs = random_edges(rng, 12, 25)

    def moves(at):
        return {f"v{b}": b for a, b in arcs if a == at}

    return "".join(f"v{a} v{b}\n" for a, b in arcs), ["token", "--start", "v0"], 0, moves


@pytest.mark.parametrize("optimal", [False, True], ids=["random", "optimal"])
@pytest.mark.parametrize("game", [dance, geography, vertex_geography, words, token])
def test_the_solver_wins_every_won_position(tmp_path, game, optimal):
    for seed in range(8):
        rng = random.Random(seed)
        text, (name, *options), position, moves = game(rng)
        (tmp_path / "input").write_text(text)
        solver_must_win([name, tmp_path / "input", *options], position, moves, rng, optimal)


@pytest.mark.parametrize("seed", range(6))
def test_either_side_of_zcut_holds_the_boards_value(tmp_path, seed):
    rng = random.Random(seed)
    board = tmp_path / "board"
    board.write_text(answer("gen", "zcut", "--size", 3, "--coins", 30, "--seed", seed))
    value = int(answer("zcut", "--value", board))
    for side in ("first", "second"):
        for optimal in (False, True):
            terminal = Terminal("zcut", board, "--side", side)
            terminal.wait()
            while terminal.said.endswith("> "):
                options = re.search("Moves: (.*)", terminal.said)[1]
                move = rng.choice(re.findall("hor|ver|left|right|down|up", options))
                if optimal:
                    terminal.type("hint")
                    terminal.wait()
                    move = re.search(r"Hint: (\w+)", terminal.said)[1]
                terminal.type(move)
                terminal.wait()
            coins = int(re.findall(r"(\d+) coin", terminal.end())[-1])
            assert (
                coins == value
                if optimal
                else (coins >= value if side == "first" else coins <= value)
            )


@pytest.mark.parametrize("game", ["dance", "geography", "words", "token", "zcut"])
def test_each_game_has_a_default_and_ends_with_its_input(game):
    said = answer("play", game, stdin="no such move\n")
    assert "Not a legal " in said and said.count("> ") >= 2 and "\x1b" not in said


def test_hint_undo_and_quit():
    battle = EXAMPLES / "midgame.txt"
    rows = [row.split("\t") for row in answer("dance", battle, "--moves").splitlines()[1:]]
    [winning] = [move for move, verdict in rows if verdict == "Win"]
    said = answer("play", "dance", battle, stdin=f"undo\nHINT\n{winning}\nundo\nquit\nhint\n")
    assert "nothing to take back" in said and said.count(f"Hint: {winning} wins.") == 1
    assert said.count("After 6 turns") == 2 and "After 8 turns" in said


def test_a_guess_is_called_one():
    assert "a guess" in answer(
        "play", "dance", OPEN_BATTLE, "--side", "second", "--time-limit", 0.05
    )


@pytest.mark.parametrize("no_color", [False, True])
def test_colour_needs_a_terminal_and_no_no_color(no_color):
    screen, terminal = pty.openpty()
    environment = {"TERM": "xterm", **({"NO_COLOR": "1"} if no_color else {})}
    start("play", "dance", stdout=terminal, env=environment).communicate(b"quit\n")
    assert (b"\x1b[" in os.read(screen, 65536)) != no_color


def test_help_why_and_undo_after_the_end():
    said = answer("play", "dance", EXAMPLES / "battle.txt", stdin="help\nwhy\n1\n0\nundo\nquit\n")
    assert "Type a turn to play it" in said and "You can win by playing 1 1." in said
    assert "Turns: 2 0" in said.split("You win.")[1]


def test_a_terminal_is_told_whose_verdicts_the_rows_are_and_how_long_each_game_lasts():
    _, terminal = pty.openpty()
    command = "token", EXAMPLES / "token.txt", "--start", "kitchen", "--moves"
    _, said = start(*command, stdout=terminal).communicate()
    assert b"row is the verdict for the first player" in said and b"the game lasts 1 move" in said
