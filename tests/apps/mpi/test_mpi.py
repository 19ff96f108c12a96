"""Real mpirun, with three ranks on this machine."""

import os
import re
import signal
import time
from pathlib import Path

import pytest
from harness import BUILD, OPEN_BATTLE, ROOT, WHOWINS, answer, run, start

HARD = ROOT / "bench" / "dance"
# Shared memory only: the tests open no connection between ranks.
OPTIONS = "--allow-run-as-root", "--oversubscribe", "--mca", "btl", "self,vader"


def mpirun(*arguments, ranks=3, launch=run):
    return launch(*OPTIONS, "-n", ranks, BUILD / "whowins-mpi", *arguments, program="mpirun")


@pytest.mark.parametrize("name", ["n10-02.in", "n10-08.in", "n10-11.in"])
def test_three_ranks_agree_with_one_process_and_prove_it(tmp_path, name):
    done = mpirun("dance", HARD / name, "--proof", tmp_path / "proof", "--stats")
    assert (done.returncode, done.stdout) == (0, answer("dance", HARD / name))
    assert int(re.search(r"2 workers, (\d+) jobs", done.stderr)[1]) > 0
    assert answer("check", HARD / name, tmp_path / "proof").startswith("Verified: " + done.stdout)


def test_every_move_is_judged_as_by_one_process():
    command = "dance", HARD / "n09-05.in", "--moves"
    assert mpirun(*command).stdout == answer(*command) == mpirun(*command, ranks=1).stdout


def test_a_fault_is_reported_once():
    done = mpirun("dance", "no-such-file")
    assert done.returncode == 2 and done.stderr.count("no-such-file") == 1


def test_a_time_limit_saves(tmp_path):
    done = mpirun("dance", OPEN_BATTLE, "--time-limit", 1, "--checkpoint", tmp_path / "saved")
    assert (done.returncode, done.stdout) == (3, "Unknown\n")
    assert "\nopen 1 " in (tmp_path / "saved").read_text()


def test_a_lost_rank_costs_only_the_work_since_the_last_save(tmp_path):
    path = tmp_path / "saved"
    command = "dance", HARD / "n10-05.in", "--checkpoint", path
    launcher = mpirun(*command, "--checkpoint-every", 0.05, launch=start)
    while not path.exists():
        assert launcher.poll() is None
        time.sleep(0.005)
    ranks = Path(f"/proc/{launcher.pid}/task/{launcher.pid}/children").read_text().split()
    os.kill(int(ranks[-1]), signal.SIGKILL)
    launcher.communicate(timeout=60)
    assert launcher.returncode != 0 and "\nwon " in path.read_text()
    assert mpirun(*command).stdout == "Lose\n" == answer(*command)


@pytest.mark.parametrize("program", ["whowins-mpi", "mpi_own_game"])
def test_an_mpi_without_threads_is_refused(tmp_path, program):
    (tmp_path / "single.c").write_text(
        "#include <mpi.h>\n"
        "int MPI_Init_thread(int* argc, char*** argv, int required, int* provided) {\n"
        "  return PMPI_Init_thread(argc, argv, MPI_THREAD_SINGLE, provided); }\n"
    )
    answer("-shared", "-fPIC", "-o", "single.so", "single.c", program="mpicc", cwd=tmp_path)
    options = *OPTIONS, "-n", 2, "-x", f"LD_PRELOAD={tmp_path / 'single.so'}"
    done = run(*options, BUILD / program, "--version", program="mpirun", cwd=tmp_path)
    assert done.returncode != 0 and done.stdout == ""
    assert "needs MPI_THREAD_FUNNELED" in done.stderr


def test_whowins_itself_does_not_link_mpi():
    assert "libmpi" not in answer(WHOWINS, program="ldd")
    assert "libmpi" in answer(BUILD / "whowins-mpi", program="ldd")


def test_a_game_of_your_own_gets_the_verdict_of_one_process_and_a_move_that_keeps_it(tmp_path):
    command = *OPTIONS, "-n", 3, BUILD / "mpi_own_game", tmp_path / "saved"
    rows = {
        name: rest
        for name, *rest in map(str.split, answer(*command, program="mpirun").splitlines())
    }
    assert list(rows) == ["plain", "misere", "draws", "sum", "saved", "resumed", "cycle"]
    assert all(across == alone == after for across, alone, after, _ in rows.values())
    assert rows["draws"][0] == rows["cycle"][0] == "Draw"
    assert int(rows["resumed"][3]) < int(rows["saved"][3]) / 10
