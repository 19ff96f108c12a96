"""A graph with awkward names is read back as written, or refused with an option that helps."""

import collections
import csv
import json
import random
import re

import networkx as nx
import pandas
import pytest
import whowins

pytestmark = pytest.mark.filterwarnings("ignore::whowins.Note")
NAMES = [
    "#cats",
    "%off",
    "//x",
    "C#",
    "Fox [red",
    "a)",
    "{b",
    'say "hi"',
    "it's",
    "x,y",
    "p;q",
    "m|n",
]
NAMES += ["7", "07", "1.5", "New York", "a - b", "a->b", "k: v", "owl", "hen", "é", "(0, 1)", "1 2"]


def by_csv(header, **dialect):
    def write(edges, path):
        with path.open("w", newline="") as file:
            csv.writer(file, **dialect).writerows([("source", "target")] * header + edges)

    return write


def by_pandas(method, **options):
    def write(edges, path):
        frame = pandas.DataFrame(edges, columns=["from", "to"]).assign(remark="old, long")
        getattr(frame, method)(path, **options)

    return write


def by_json(convert):
    return lambda edges, path: path.write_text(json.dumps(convert(edges)))


WRITERS = {
    "csv": by_csv(True),
    "tsv": by_csv(True, delimiter="\t"),
    "semicolons": by_csv(True, delimiter=";"),
    "quoted": by_csv(False, quoting=csv.QUOTE_ALL),
    "no header": by_csv(False),
    "pandas": by_pandas("to_csv"),
    "pandas without index": by_pandas("to_csv", index=False, sep="\t"),
    **{
        form: by_pandas("to_json", orient=form)
        for form in "columns records split index table".split()
    },
    "JSON lines": by_pandas("to_json", orient="records", lines=True),
    "pairs": by_json(list),
    "lists": by_json(lambda edges: nx.to_dict_of_lists(nx.DiGraph(edges))),
    "dicts": by_json(lambda edges: nx.to_dict_of_dicts(nx.DiGraph(edges))),
    "edgelist": lambda edges, path: nx.write_edgelist(nx.DiGraph(edges), path),
}
ANSWERS = {"comments": "none", "separator": ",", "header": "no", "format": "edges"}


def arcs_in(path, **options):
    starts = whowins.token(path, **options).starts
    assert all(start.input["directed"] for start in starts.values())
    return {(v, w) for v in starts for w in whowins.token(path, v, moves=True, **options).moves}


@pytest.mark.parametrize("writer", WRITERS)
def test_a_graph_with_awkward_names(writer, tmp_path):
    rng = random.Random(writer)
    path = tmp_path / "g"
    asked = collections.Counter()
    for _ in range(120):
        usable = [name for name in NAMES if writer != "edgelist" or " " not in name]
        names = rng.sample(usable, rng.randint(3, 7))
        # A tree and some more: an edge apart from all others could pass for a title or a comment.
        edges = [(names[at], rng.choice(names[:at])) for at in range(1, len(names))]
        edges = list(dict.fromkeys(edges + [tuple(rng.sample(names, 2)) for _ in range(3)]))
        WRITERS[writer](edges, path)
        options = {}
        while True:
            try:
                found = arcs_in(path, **options)
                break
            except whowins.InputError as error:
                advised = [
                    n for n in re.findall(r"(\w+)=", str(error)) if n in ANSWERS.keys() - options
                ]
                assert advised, (str(error), path.read_text())
                options[advised[0]] = ANSWERS[advised[0]]
        assert found == set(edges), (options, path.read_text())
        asked.update(options.keys())
    assert set(asked) <= {"comments"} or writer == "no header"


def test_what_was_read(tmp_path):
    (tmp_path / "g.csv").write_text("id,a,b\n7,1,2\n8,2,1\n9,2,3\n")
    read = whowins.geography(tmp_path / "g.csv", "1", columns=("a", "b"), header=True).input
    assert read == {"format": "edges", "vertices": 3, "edges": 3, "directed": False}
    assert whowins.words(["ant", "Ant", "tiger"]).input == {
        "format": "json",
        "words": 2,
        "rules": "plain",
    }
