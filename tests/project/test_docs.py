"""The manual's examples give the output that it shows, and its links lead somewhere."""

import os
import re
import subprocess

import pytest
from harness import BUILD, ROOT

PAGES = [*ROOT.glob("*.md"), ROOT / "bench/README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# The real one may close its pipe before the writer has finished, which would make the writer fail.
PATIENT_HEAD = 'head() { command head "$@" && cat >/dev/null; }'


def commands(page):
    for block in re.findall(r"^```console\n(.*?)^```", page.read_text(), re.S | re.M):
        yield from (step.split("\n", 1) for step in re.split(r"^\$ ", block, flags=re.M)[1:])


def status_of(command):
    """A command that does not succeed says so in a comment."""
    stated = re.search(r"# exit status (\d)$", command)
    return int(stated[1]) if stated else 0


def without_times(output):
    return re.sub(r'"seconds":[^,]+', "", output)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if list(commands(page))], ids=lambda page: page.name
)
def test_examples(page, tmp_path):
    for folder in "examples", "problems", "bench":
        (tmp_path / folder).symlink_to(ROOT / folder)
    environment = {**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"}
    for command, shown in commands(page):
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", f"{PATIENT_HEAD}\n{command}"],
            cwd=tmp_path,
            env=environment,
            text=True,
            timeout=300,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        assert without_times(done.stdout) == without_times(shown), command
        assert done.returncode == status_of(command), command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for file, anchor in re.findall(r"[^[]\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings
            ]
