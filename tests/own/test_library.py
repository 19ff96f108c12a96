"""What a program that includes the library is told at compile time, and the examples' results."""

import subprocess

import pytest
from harness import BUILD, ROOT, answer

GAME = """
#include <whowins/solver.hpp>
using whowins::Verdict;
struct Game {
  using Move = int;
  std::vector<int> moves() const;
  void play(Move);
  void encode(whowins::Encoder& out) const { out << board; }
  unsigned __int128 board;
  %s
};
auto solution = whowins::solve(Game{});
"""
PARTISAN_GAME = (
    GAME.replace("solver.hpp", "partisan.hpp")
    .replace("moves()", "moves(whowins::Side)")
    .replace("Game{}", "Game{}, whowins::Side::Left")
)


def compile_errors(member, dialect="c++20", game=GAME):
    command = ["g++", f"-std={dialect}", "-fsyntax-only", f"-I{ROOT}/include", "-xc++", "-"]
    return subprocess.run(command, input=game % member, capture_output=True, text=True).stderr


@pytest.mark.parametrize(
    "member",
    [
        "bool verdict() const;",
        "Verdict verdict(int player) const;",
        "Verdict verdict;",
        "private: Verdict verdict() const;",
    ],
)
def test_a_verdict_that_cannot_be_honoured_does_not_compile(member):
    assert "verdict must be a public member function" in compile_errors(member)


def test_the_gnu_dialect_compiles():
    assert compile_errors("Verdict verdict();", "gnu++20") == ""


@pytest.mark.parametrize("hint", ["estimate", "undo", "key", "parts", "bounds"])
def test_a_hint_without_its_member_does_not_compile(hint):
    member = "static constexpr whowins::Hints hints{.%s = true};" % hint
    assert "the hints name `" in compile_errors(member)


@pytest.mark.parametrize(
    "members",
    [
        "std::pair<int, int> bounds() const;",
        "std::pair<Verdict, Verdict> bounds() const; int gain(Move) const;",
        "std::pair<double, double> bounds() const; int gain(Move) const;",
    ],
)
def test_bounds_on_the_wrong_scale_do_not_compile(members):
    hints = "static constexpr whowins::Hints hints{.bounds = true};"
    assert "bounds() must give two" in compile_errors(hints + members)


def test_the_grundy_values_of_kayles_and_dawsons_chess_are_the_published_ones():
    """Guy and Smith (1956) give each sequence as a period and the rows that differ from it."""
    kayles = [int("412814721827"[pins % 12]) for pins in range(96)]
    exceptions = {0: 0, 3: 3, 6: 3, 9: 4, 11: 6, 15: 7, 18: 3, 21: 4, 22: 6, 28: 5, 34: 6}
    for pins, value in {**exceptions, 39: 3, 57: 4, 70: 6}.items():
        kayles[pins] = value
    dawson = [int("8112031103322445593301130211045374"[pins % 34]) for pins in range(96)]
    for pins, value in {0: 0, 14: 0, 16: 2, 17: 2, 31: 2, 34: 0, 51: 2}.items():
        dawson[pins] = value
    rows = map(str.split, answer(program=BUILD / "pins").splitlines())
    assert [list(map(int, row[1:])) for row in rows] == [kayles, dawson]


@pytest.mark.parametrize(
    "columns, rows, verdict",
    [
        (4, 4, "Draw"),
        (5, 4, "Draw"),
        (6, 4, "Lose"),
        (4, 5, "Draw"),
        (5, 5, "Draw"),
        (4, 6, "Draw"),
        (7, 4, "Draw"),
        (8, 4, "Lose"),
        (6, 5, "Draw"),
        (4, 9, "Draw"),
        (6, 6, "Lose"),
    ],
)
def test_connect_four_agrees_with_tromps_table(columns, rows, verdict):
    assert answer(columns, rows, program=BUILD / "connect_four") == verdict + "\n"


@pytest.mark.parametrize(
    "member, cause",
    [
        ("int gain;", "gain(move) must be"),
        ("int gain() const;", "gain(move) must be"),
        ("double gain(Move) const;", "gain(move) must be"),
        ("private: int gain(Move) const;", "gain(move) must be"),
        ("int player(int cell) const;", "player must be a member function"),
        ("int player();", "player() must be const"),
    ],
)
def test_a_gain_or_a_player_that_cannot_be_honoured_does_not_compile(member, cause):
    assert cause in compile_errors(member)


@pytest.mark.parametrize(
    "member, cause",
    [
        ("Verdict verdict() const;", "cannot have verdict(), gain() or player()"),
        ("int gain(Move) const;", "cannot have verdict(), gain() or player()"),
        ("int player() const;", "cannot have verdict(), gain() or player()"),
        ("static constexpr whowins::Hints hints{.estimate = true};", "the hint `estimate`"),
        ("static constexpr whowins::Hints hints{.bounds = true};", "or `bounds`"),
    ],
)
def test_a_rule_that_a_partisan_game_cannot_have_does_not_compile(member, cause):
    assert cause in compile_errors(member, game=PARTISAN_GAME)


def test_a_partisan_game_may_have_a_key_and_undo():
    hints = "static constexpr whowins::Hints hints{.undo = true, .key = true};"
    assert compile_errors(f"{hints} int key() const; void undo(Move);", game=PARTISAN_GAME) == ""


def test_a_private_player_is_the_games_own_business():
    assert compile_errors("private: int player = 0;") == ""
