"""Threads, signals, progress, types and the manual."""

import doctest
import os
import re
import signal
import sys
import threading

import pytest
import whowins
from harness import OPEN_BATTLE, ROOT, answer


def test_other_threads_run_and_ctrl_c_saves_and_raises(tmp_path):
    searching = threading.Event()

    def interrupt():
        searching.wait()
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        whowins.dance(OPEN_BATTLE, checkpoint=tmp_path / "c", progress=lambda _: searching.set())
    assert "\nopen 1 " in (tmp_path / "c").read_text()


def test_ctrl_c_ends_the_wait_for_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    writer = os.open(tmp_path / "pipe", os.O_RDWR)
    with pytest.warns(whowins.Note, match="not read"):
        assert whowins.dance(tmp_path / "pipe", time_limit=0.05).stop_reason == "time"
    threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        whowins.dance(tmp_path / "pipe")
    os.close(writer)


def test_progress_adds_up_to_the_nodes_and_may_raise():
    steps = []
    result = whowins.dance(OPEN_BATTLE, time_limit=0.5, progress=steps.append)
    assert sum(steps) == result.statistics.nodes > 0
    assert (result.verdict, result.best_move, len(result.guess)) == ("Unknown", None, 2)
    with pytest.raises(ZeroDivisionError):
        whowins.dance(OPEN_BATTLE, progress=lambda nodes: nodes / 0)


def test_a_small_position_that_is_hard_gets_its_whole_time():
    file = ROOT / "bench" / "dance" / "n10-05.in"
    n, _, *ends = map(int, file.read_text().split())
    assert whowins.dance(n, zip(ends[::2], ends[1::2])).verdict == answer("dance", file).strip()


def test_threads_may_solve_at_once():
    def census():
        verdicts.append([whowins.dance(n, [(0, 0), (0, 1), (1, 1)]).verdict for n in range(2, 8)])

    verdicts = []
    threads = [threading.Thread(target=census) for _ in range(6)]
    for action in threading.Thread.start, threading.Thread.join:
        list(map(action, threads))
    census()
    assert verdicts == [verdicts[-1]] * 7


def test_the_types_serve_a_strict_user(tmp_path):
    (tmp_path / "user.py").write_text(
        "import whowins\n"
        "verdict: whowins.Verdict | None = whowins.dance(3, [(0, 0)], moves=True).verdict\n"
        "nodes: int = whowins.geography([(0, 1)]).starts[0].statistics.nodes\n"
        "whowins.solve(7, node_limit=0.5, options=range)  # type: ignore[arg-type]\n"
    )
    environment = {**os.environ, "MYPYPATH": str(ROOT / "python"), "PYTHONPATH": ""}
    answer(
        "-m", "mypy", "--strict", "user.py", program=sys.executable, cwd=tmp_path, env=environment
    )


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/partisan-games.md"])
def test_the_manuals_examples(page, tmp_path, monkeypatch):
    for folder in "examples", "bench":
        (tmp_path / folder).symlink_to(ROOT / folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    blocks = re.findall(r"^```python\n(.*?)^```", (ROOT / page).read_text(), re.S | re.M)
    test = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert failed == 0 < tried
