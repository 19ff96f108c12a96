"""The six games from Python, against bare minimax and against the command line."""

import functools
import io
import json
import random

import networkx as nx
import pytest
import whowins
from harness import EXAMPLES, answer

KINDS = nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph
AWKWARD = [
    1,
    "1",
    (0, 1),
    "a b",
    " a",
    "",
    'say "x"',
    "end\\",
    "two\nlines",
    "#",
    frozenset(),
    -2.5,
]


def random_graph(kind, rng):
    graph = kind()
    graph.add_nodes_from(rng.sample(AWKWARD, 5))
    graph.add_edges_from(rng.choices(list(graph), k=2) for _ in range(rng.randint(0, 9)))
    return graph


def minimax(graph, start, vertex):
    edges = list(graph.edges())

    @functools.cache
    def wins(token, used):
        for index, ends in enumerate(edges):
            for source, target in [ends] if graph.is_directed() else [ends, ends[::-1]]:
                cost = target if vertex else index
                if source == token and cost not in used and not wins(target, used | {cost}):
                    return True
        return False

    return "Win" if wins(start, frozenset([start] if vertex else [])) else "Lose"


@pytest.mark.parametrize("vertex", [False, True])
@pytest.mark.parametrize("kind", KINDS)
def test_geography_is_keyed_by_the_callers_vertices_and_proved(kind, vertex, tmp_path):
    rng = random.Random(1)
    for _ in range(40):
        graph = random_graph(kind, rng)
        starts = whowins.geography(graph, vertex=vertex).starts
        assert {v: row.verdict for v, row in starts.items()} == {
            v: minimax(graph, v, vertex) for v in graph
        }
        start = rng.choice(list(graph))
        result = whowins.geography(graph, start, vertex=vertex, moves=True, proof=tmp_path / "p")
        assert set(result.moves) == set(graph[start]) - ({start} if vertex else set())
        if result.verdict == "Win":
            after = whowins.geography(graph, start, vertex=vertex, played=[result.best_move])
            assert after.verdict == "Lose"
        assert whowins.check(graph, tmp_path / "p").result == starts[start].verdict


def test_pairs_are_edges_in_geography_and_arcs_in_the_token_game():
    assert whowins.geography([("a", "b")], "b").verdict == "Win"
    assert whowins.geography([("a", "b")], "b", directed=True).verdict == "Lose"
    assert whowins.geography([("a", "b"), ("b", "a")], "b").verdict == "Lose"
    assert whowins.token([("a", "b")], "b").verdict == "Lose"
    assert whowins.token([("a", "b")]).starts["a"].length == 1
    assert whowins.token(nx.path_graph(2), 0).verdict == "Draw"
    assert whowins.geography(nx.path_graph(4).subgraph([0, 1, 2]), 0).verdict == "Lose"
    assert whowins.geography(nx.Graph()).starts == {}


@pytest.mark.parametrize(
    "game, file, options",
    [
        ("dance", "battle.txt", {}),
        ("zcut", "board.txt", {"value": True}),
        ("geography", "petersen.dot", {"start": "a", "vertex": True}),
        ("token", "castle.txt", {"start": "gate"}),
        ("words", "elements.txt", {"start": "n", "min_length": 5}),
    ],
)
@pytest.mark.filterwarnings("ignore::whowins.Note")
def test_a_file_gives_the_facts_of_the_command_line(game, file, options):
    flags = [f"--{k.replace('_', '-')}{'' if v is True else f'={v}'}" for k, v in options.items()]
    shown = json.loads(answer(game, EXAMPLES / file, "--json", "--moves", "--explain", *flags))
    with open(EXAMPLES / file) as opened:
        for source in EXAMPLES / file, str(EXAMPLES / file), opened:
            result = getattr(whowins, game)(source, moves=True, explain=True, **options)
            assert {**json.loads(result.to_json()), "statistics": 0} == {**shown, "statistics": 0}
            assert [move.verdict for move in result.moves.values()] == [
                row["verdict"] for row in shown["moves"]
            ]
            assert (result.verdict, result.method) == (shown["verdict"], shown["method"])
            assert len(result.line) == len(shown["line"])
            assert "<svg" in result._repr_svg_()


@pytest.mark.parametrize(
    "game, position, result",
    [
        ("dance", (3, [(0, 0), (0, 1)]), "Win"),
        ("devu", ([1, 0, -1],), "Lose"),
        ("devu", ("{1, -1}",), "Win"),
        ("zcut", (2, [(2, 1), (2, 2), (2, 4), (3, 3), (4, 4)]), 2),
        ("words", ({"cat", "tiger"},), "Win"),
        ("token", ([(0, 1), (1, 0)],), "Draw"),
    ],
)
def test_a_proof_is_checked_against_what_was_solved(game, position, result, tmp_path):
    start = {"start": 0} if game == "token" else {}
    solved = getattr(whowins, game)(*position, proof=tmp_path / "p", explain=True, **start)
    assert result in (solved.verdict, solved.value) and solved.line is not None
    assert whowins.check(*position, tmp_path / "p").result == result
    cut = io.StringIO((tmp_path / "p").read_text().replace("\nend\n", "\n"))
    assert not whowins.check(*position, cut)


def test_a_picture_is_written_but_never_over_the_input(tmp_path):
    whowins.geography(nx.petersen_graph(), 0, draw=tmp_path / "g.svg")
    whowins.geography(nx.petersen_graph(), 0, draw=tmp_path / "g.dot")
    assert "<svg" in (tmp_path / "g.svg").read_text()
    with pytest.raises(ValueError, match="input"):
        whowins.geography(tmp_path / "g.dot", "0", draw=tmp_path / "g.dot")


def test_no_word_in_memory_is_taken_for_markup():
    words = ["word", "#dog", "g, h", 'h"i', "i; j # k", "k/L"]
    assert whowins.words(words, "w", explain=True).line == words
    assert whowins.words(words, played="word").to_move == "second"
    assert whowins.words(["ab", "bc"], all=True).starts["a"].verdict == "Lose"
    with pytest.warns(whowins.Note, match="merged 1 repeat"):
        whowins.words(["ab", "AB"])


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: whowins.dance(3, [(0, 1), (2, 2)]), r"^turns\[1\]: turn starts with 2"),
        (lambda: whowins.dance(3, [(0, 1.5)]), r"turns\[0\]: .* not two whole numbers"),
        (lambda: whowins.dance(-1), "-1"),
        (lambda: whowins.dance("missing.txt"), "missing.txt"),
        (lambda: whowins.devu([7]), "7"),
        (lambda: whowins.zcut(1, [(1, 1), (3, 1)]), r"^coins\[1\]"),
        (lambda: whowins.words(["a", None]), r"words\[1\]"),
        (lambda: whowins.words([]), "no words"),
        (lambda: whowins.words(["ab"], min_length=0), "^min_length: "),
        (lambda: whowins.geography([(0, 1)], start=2), "no vertex 2"),
        (lambda: whowins.geography([(0, 1, 2)]), "not a pair"),
        (lambda: whowins.geography({(0, 1): [(0, 2)]}), "a dict"),
        (lambda: whowins.geography(nx.path_graph(2), directed=True), "to_directed"),
        (lambda: whowins.geography([(0, 1)], proof="p"), "^proof: .* give start="),
        (lambda: whowins.dance(3, time_limit=-1), "^time_limit: "),
        (lambda: whowins.dance(3, memory=2**30), "megabytes"),
    ],
)
def test_bad_input_raises_a_value_error_with_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_an_unknown_keyword_is_a_type_error():
    with pytest.raises(TypeError, match="timelimit"):
        whowins.dance(3, timelimit=1)


def test_a_verdict_is_no_truth_value():
    result = whowins.dance(3, [(0, 0), (0, 1)], moves=True)
    assert f"{result.verdict}" == json.loads(json.dumps(result.verdict)) == "Win"
    for fact in result, result.verdict, result.moves[1, 1]:
        with pytest.raises(TypeError):
            bool(fact)
