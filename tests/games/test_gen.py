import pytest
from harness import answer, refusal


@pytest.mark.parametrize("game", ["dance", "devu", "zcut", "geography", "words", "token"])
@pytest.mark.parametrize("size", [1, 2, 7])
def test_inputs_are_legal_and_follow_the_seed(game, size):
    inputs = [answer("gen", game, "--size", size, "--seed", seed) for seed in (1, 1, 2, 3)]
    assert inputs[0] == inputs[1] and (size < 7 or len(set(inputs)) == 3)
    for text in inputs[1:]:
        assert answer(game, *(["--value"] if game == "zcut" else []), stdin=text)


@pytest.mark.parametrize("moves, turns, doubles", [(10, 9, 4), (9, 45, 9), (8, 33, 8), (6, 11, 6)])
def test_a_battle_has_exactly_the_size_asked(moves, turns, doubles):
    text = answer("gen", "dance", "--size", moves, "--turns", turns, "--doubles", doubles)
    size, count, *history = [line.split() for line in text.splitlines()]
    assert (size, count, len(history)) == ([str(moves)], [str(turns)], turns)
    assert sum(first == second for first, second in history) == doubles
    assert answer("dance", stdin=text)


def test_the_same_bytes_on_every_platform():
    assert (
        answer("gen", "dance", "--size", "5", "--turns", "4", "--seed", "7")
        == "5\n4\n0 3\n3 1\n1 2\n2 3\n"
    )
    assert answer("gen", "zcut", "--size", "2", "--seed", "7") == "2 4\n1 4\n2 3\n4 1\n2 1\n"


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["dance", "--size", "4", "--turns", "10"], "at most 9 turns"),
        (["dance", "--turns", "4", "--doubles", "3"], "at most 2"),
        (["zcut", "--size", "1", "--coins", "5"], "only 4 fields"),
        (["zcut", "--size", "21"], "from 0 to 20"),
        (["devu", "--coins", "3"], "--coins: does not apply"),
        (["devu", "--size", "-3"], "not a whole number"),
    ],
)
def test_impossible_sizes(arguments, cause):
    assert cause in refusal("gen", *arguments)
