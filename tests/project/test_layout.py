"""Every include points down the diagram in docs/internals/architecture.md."""

import re

import pytest
from harness import ROOT

SOURCE = ROOT / "src"
DIRECTLY_BELOW = {
    "apps": ["contests"],
    "contests": ["api"],
    "api": ["games"],
    "games": ["check", "geography"],
    "check": ["input"],
    "geography": ["input", "search"],
    "own": ["search"],
    "input": ["base"],
    "search": ["base"],
    "base": [],
}


def usable_from(folder):
    return {folder}.union(*map(usable_from, DIRECTLY_BELOW[folder]))


def test_the_diagram_has_every_folder():
    assert {path.name for path in SOURCE.iterdir() if path.is_dir()} == set(DIRECTLY_BELOW)


@pytest.mark.parametrize("folder", DIRECTLY_BELOW)
def test_a_folder_includes_only_those_below_it(folder):
    forbidden = "|".join(set(DIRECTLY_BELOW) - usable_from(folder))
    include = re.compile(rf'#include ["<]({forbidden})/.*')
    files = list((SOURCE / folder).rglob("*.?pp"))
    assert files
    assert [(path.name, m[0]) for path in files for m in include.finditer(path.read_text())] == []
