"""Each command against the deadline and --memory. Without the limit, each case would never end or
would give a verdict, so none depends on how fast the machine is."""

import os
import random
import signal
import subprocess
import time

import pytest
from harness import EXAMPLES, OPEN_BATTLE, ROOT, WHOWINS, answer, run, start

BEGINNINGS = [
    (["dance"], "3 2\n"),
    (["devu"], "{1,\n"),
    (["zcut"], "2 2\n"),
    (["zcut", "--value"], "2 2\n"),
    (["geography"], "a b\n"),
    (["geography", "--start", "a"], "a b\n"),
    (["geography", "--format", "dot"], "graph {\n"),
    (["token"], ""),
    (["words"], "cat\n"),
    (["words", "--all"], "cat\n"),
]
STOPS = ["time", signal.SIGTERM, signal.SIGINT]


def stopped(words, stop, stdin=""):
    """Its input is never closed, and its output is not read until it has ended."""
    with start(*words, *(["--time-limit", 0.2] if stop == "time" else [])) as solver:
        try:
            solver.stdin.write(stdin.encode())
            while stop != "time" and not catches(solver.pid, stop):
                time.sleep(0.002)
            if stop != "time":
                time.sleep(0.1)
                solver.send_signal(stop)
            assert solver.wait(120) == 3
        finally:
            solver.kill()
        return solver.stdout.read().decode(), solver.stderr.read().decode()


def catches(pid, sent):
    with open(f"/proc/{pid}/status") as status:
        mask = next(line for line in status if line.startswith("SigCgt"))
    return int(mask.split()[1], 16) >> (sent - 1) & 1


@pytest.mark.parametrize("stop", STOPS)
@pytest.mark.parametrize("words, beginning", BEGINNINGS)
def test_an_input_that_never_ends(words, beginning, stop):
    printed, said = stopped(words, stop, beginning)
    assert printed == ("" if words == ["zcut"] else "Unknown\n")
    assert "<stdin> was not read to its end" in said


@pytest.mark.parametrize("stop", STOPS)
def test_a_proof_for_a_pipe_that_nobody_opens(tmp_path, stop):
    os.mkfifo(tmp_path / "pipe")
    printed, said = stopped(["dance", EXAMPLES / "battle.txt", "--proof", tmp_path / "pipe"], stop)
    assert printed == "Win\n" and "no proof was written: nothing was reading" in said


@pytest.mark.parametrize("stop", STOPS)
def test_rows_that_nobody_reads(tmp_path, stop):
    (tmp_path / "path").write_text("".join(f"{'v' * 999}{i} w{i}\n" for i in range(200)))
    assert "nothing was reading standard output" in stopped(["token", tmp_path / "path"], stop)[1]


def test_a_stream_has_the_limit_for_each_graph():
    with start("geography", "--time-limit", 0.1) as solver:
        solver.stdin.write(b"Bw\nBw\n")
        time.sleep(0.4)
        assert solver.communicate(b"Bw\n")[0] == b"Bw\tWWW\n" * 3


def test_elimination_keeps_to_the_memory():
    pick = random.Random(1).randrange
    graph = "".join(f"a{i} b{pick(20000)}\n" for i in range(20000) for _ in range(8))
    done = run("geography", "--start", "a0", "--memory", "1M", stdin=graph)
    assert done.stdout == "Unknown\n" and "GF(2) needs more than the memory" in done.stderr


@pytest.mark.skipif(bool(os.environ.get("WHOWINS_SANITIZE")), reason="sanitizers take memory")
def test_a_proof_keeps_to_the_memory(tmp_path):
    battle, proof = ROOT / "bench" / "dance" / "n11-06.in", tmp_path / "proof"
    measured = ["/usr/bin/time", "-f", "%M", WHOWINS, "dance", battle, "--proof", proof]
    done = subprocess.run([*measured, "--memory", "16M"], capture_output=True, check=True)
    assert int(done.stderr) < 30 << 10 and proof.stat().st_size > 2 << 20
    assert answer("check", battle, proof).startswith("Verified: Lose")


def test_little_memory_means_few_threads():
    words = "dance", OPEN_BATTLE, "--time-limit", 0.5, "--stats", "--threads", 64
    assert "3 threads" in run(*words, "--memory", "16M").stderr
    assert "1 thread" in run("geography", *words[2:], "--memory", "16M", stdin="Bw\nBw\n").stderr


def test_the_node_count_of_bench_is_the_searchs_signature():
    """A commit that changes it says why."""
    assert answer("bench").splitlines()[0] == "nodes\t391926"


def test_a_pattern_that_backtracks_keeps_to_the_time():
    words = "".join("a" * 20 + f"x{number}x\n" for number in range(100_000))
    done = run("words", "--match", r"^(a+)+\d|x$", "--time-limit", 0.1, stdin=words)
    assert done.stdout == "Unknown\n" and "was not read to its end" in done.stderr


@pytest.mark.parametrize("direction", [[], ["--directed"]])
def test_setting_up_a_search_keeps_to_the_memory(direction):
    graph = answer("gen", "geography", "--size", 20_000, "--edges", 200_000, *direction)
    done = run("geography", "--start", 5, "--memory", "8M", stdin=graph)
    assert done.stdout == "Unknown\n" and "too large to search in the memory" in done.stderr
