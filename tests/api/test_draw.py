"""Pictures of positions."""

from xml.etree import ElementTree

import pytest
from harness import EXAMPLES, answer, refusal, run

POSITIONS = [
    ("dance", "midgame.txt"),
    ("devu", "levels.txt"),
    ("zcut", "board.txt", "--value"),
    ("geography", "petersen.dot", "--start", "a"),
    ("geography", "petersen.dot", "--start", "a", "--vertex"),
    ("words", "elements.txt", "--start", "n"),
    ("token", "castle.txt", "--start", "gate"),
]


def texts(path):
    return [node.text for node in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")]


@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: " ".join(position))
def test_a_picture_leaves_the_answer_alone(tmp_path, position):
    game, file, *options = position
    command = [game, EXAMPLES / file, *options]
    assert answer(*command, "--draw", tmp_path / "a.svg") == answer(*command)
    assert texts(tmp_path / "a.svg")


def test_names_stay_text(tmp_path):
    name = "<b>x</b> \\N &amp; []; y"
    edges = f'a,"{name}"\n"{name}",b\nb,c\n'
    answer("geography", "--start", "a", "--draw", tmp_path / "a.svg", stdin=edges)
    assert any(name in text for text in texts(tmp_path / "a.svg"))


def test_only_svg_needs_graphviz(tmp_path):
    command = ["dance", EXAMPLES / "battle.txt", "--draw"]
    answer(*command, tmp_path / "a.dot", env={"PATH": str(tmp_path)})
    assert "graph" in (tmp_path / "a.dot").read_text()
    done = run(*command, tmp_path / "a.svg", env={"PATH": str(tmp_path)})
    assert done.returncode == 4 and "Graphviz" in done.stderr
    assert not (tmp_path / "a.svg").exists()


def test_a_picture_needs_a_known_ending_and_one_position(tmp_path):
    assert ".svg" in refusal("dance", EXAMPLES / "battle.txt", "--draw", tmp_path / "a.png")
    assert "--start" in refusal("geography", EXAMPLES / "bowtie.txt", "--draw", tmp_path / "a.dot")
