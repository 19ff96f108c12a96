"""Files that other programs wrote give the verdicts of the graph in memory."""

import gzip
import json
import random
import re
import subprocess
from pathlib import Path

import networkx as nx
import pytest
import whowins

pytestmark = pytest.mark.filterwarnings("ignore::whowins.Note")
KINDS = nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph
NUMBERS = list(range(1, 9))
WORDS = ["a", "c", "p", "source", "target", "graph", "é", "東京", "x-y", "7", "07", "C++"]
TUPLES = [(row, column) for row in range(3) for column in range(3)]
PHRASES = [*WORDS[:7], "New York", "a,b", "x;y", "R&D <1>", "it's", "#1"]


def as_json(convert):
    return lambda graph, path: path.write_text(
        json.dumps(convert(graph), indent=len(graph) % 2 or None)
    )


def weighted(graph, path):
    graph = graph.copy()
    nx.set_edge_attributes(graph, 2.5, "weight")
    nx.write_weighted_edgelist(graph, path)


def through_graphviz(graph, path):
    nx.nx_pydot.write_dot(graph, path)
    path.write_bytes(subprocess.check_output(["dot", "-Tcanon", path]))


def gzipped(graph, path):
    nx.write_graphml(graph, path)
    path.write_bytes(gzip.compress(path.read_bytes()))


# Each with the names that it can write, and whether it says if the graph is directed.
WRITERS = {
    "edgelist": (nx.write_edgelist, [NUMBERS, WORDS, TUPLES], False),
    "csv": (lambda g, path: nx.write_edgelist(g, path, delimiter=","), [WORDS, TUPLES], False),
    "weighted": (weighted, [NUMBERS, TUPLES], False),
    "adjlist": (nx.write_adjlist, [NUMBERS, WORDS, TUPLES], False),
    "multiline": (nx.write_multiline_adjlist, [NUMBERS, WORDS, TUPLES], False),
    "gml": (nx.write_gml, [NUMBERS, PHRASES], True),
    "graphml": (nx.write_graphml, [NUMBERS, PHRASES, TUPLES], True),
    "gzip": (gzipped, [PHRASES], True),
    "gexf": (nx.write_gexf, [NUMBERS, PHRASES, TUPLES], True),
    "pajek": (nx.write_pajek, [NUMBERS, PHRASES, TUPLES], True),
    "node-link": (as_json(nx.node_link_data), [NUMBERS, PHRASES, TUPLES], True),
    "adjacency": (as_json(nx.adjacency_data), [NUMBERS, PHRASES, TUPLES], True),
    "cytoscape": (as_json(nx.cytoscape_data), [NUMBERS, PHRASES, TUPLES], True),
    "pydot": (nx.nx_pydot.write_dot, [NUMBERS], True),
    "graphviz": (through_graphviz, [NUMBERS], True),
}


def verdicts(graph, **options):
    return {str(v): row.verdict for v, row in whowins.geography(graph, **options).starts.items()}


@pytest.mark.parametrize("writer", WRITERS)
def test_networkx(writer, tmp_path):
    write, name_sets, states_direction = WRITERS[writer]
    rng = random.Random(writer)
    for _ in range(12 if writer == "graphviz" else 150):
        names = rng.sample(rng.choice(name_sets), rng.randint(2, 6))
        graph = rng.choice(KINDS)()
        graph.add_edges_from(rng.choices(names, k=2) for _ in range(rng.randint(1, 9)))
        write(graph, tmp_path / "g")
        if re.fullmatch(rb"graph \S+ {}\n", (tmp_path / "g").read_bytes()):
            continue  # That is also a whole file of DOT.
        options = {"directed": True} if graph.is_directed() and not states_direction else {}
        if writer == "weighted":
            options["third_column"] = "weight"
        assert verdicts(tmp_path / "g", **options) == verdicts(graph), (tmp_path / "g").read_bytes()


@pytest.mark.parametrize("listing", ["", "-d"])
def test_nauty(listing, tmp_path):
    for line in subprocess.check_output(["nauty-genrang", "-qg", "-S1", "7", "20"]).split():
        command = ["nauty-listg", "-y" if listing else "-l0"]
        (tmp_path / "g").write_bytes(subprocess.check_output(command, input=line + b"\n"))
        expected = verdicts(nx.from_graph6_bytes(line))
        assert verdicts(tmp_path / "g").items() <= expected.items()
        assert listing or len(verdicts(tmp_path / "g")) == 7


@pytest.mark.parametrize("language, start", [("en_US", "q"), ("de_DE", "q"), ("de_DE", "z")])
def test_hunspell_agrees_on_what_is_a_word(language, start):
    path = Path("/usr/share/hunspell") / f"{language}.dic"
    stems = {line.split("/")[0] for line in path.read_text().splitlines()}
    stems = [stem for stem in stems if stem.isalpha() and stem.lower().startswith(start)]
    command = ["hunspell", "-i", "UTF-8", "-d", language, "-G"]
    accepted = subprocess.check_output(
        command, input="\n".join(stems), text=True, env={"LC_ALL": "C.UTF-8"}
    )
    listed = whowins.words(path, start, moves=True, match=f"(?i)^{start}").moves
    assert {word.casefold() for word in listed if word.isalpha()} == set(
        accepted.casefold().split()
    )
