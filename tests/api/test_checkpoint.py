"""Solves that are cut short and resumed."""

import random
import re
import resource
import shutil
import signal
import time

import pytest
from harness import EXAMPLES, OPEN_BATTLE, ROOT, answer, refusal, run, start

BATTLE = ROOT / "bench" / "dance" / "n10-09.in"
SAMPLES = ROOT / "tests" / "released"


def nodes(done):
    return int(re.search(r"(\d+) nodes", done.stderr)[1])


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "saved"
    assert answer("dance", BATTLE, "--checkpoint", path) == "Win\n"
    return path


@pytest.mark.parametrize("seed", range(3))
def test_a_solve_killed_at_any_moment_resumes_to_a_verified_proof(tmp_path, seed):
    choice = random.Random(seed)
    battle, path, proof = BATTLE.with_name("n10-06.in"), tmp_path / "saved", tmp_path / "proof"
    command = "dance", battle, "--checkpoint", path, "--checkpoint-every", 0.001
    for _ in range(4):
        before = path.stat().st_ino if path.exists() else None
        solver = start(*command, "--threads", choice.choice([1, 2, 3]))
        wait_for(
            lambda: solver.poll() is not None or path.exists() and path.stat().st_ino != before
        )
        time.sleep(choice.uniform(0, 0.02))
        solver.kill()
        assert solver.wait() in (0, -signal.SIGKILL), solver.stderr.read()
    memory = choice.choice(["1M", "64M"])
    assert answer(*command[:4], "--memory", memory, "--proof", proof) == "Win\n"
    assert answer("check", battle, proof).startswith("Verified: Win")


def test_a_finished_solve_is_not_searched_again(saved):
    done = run("dance", BATTLE, "--checkpoint", saved, "--stats")
    assert done.stdout == "Win\n" and nodes(done) < 20


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves(tmp_path, sent):
    path = tmp_path / "saved"
    solver = start("dance", OPEN_BATTLE, "--checkpoint", path, "--threads", 2)
    wait_for(lambda: "Threads:\t1\n" not in open(f"/proc/{solver.pid}/status").read())
    time.sleep(0.2)
    solver.send_signal(sent)
    assert (solver.communicate()[0], solver.returncode) == (b"Unknown\n", 3)
    assert "\nopen 1 " in path.read_text()


def test_a_checkpoint_in_use_is_refused_until_its_solve_is_killed(tmp_path):
    path = tmp_path / "saved"
    (tmp_path / "link").symlink_to(path)
    with start("dance", OPEN_BATTLE, "--checkpoint", path, "--checkpoint-every", 0.01) as first:
        try:
            wait_for(path.exists)
            for name in path, tmp_path / "link":
                assert "in use" in refusal("dance", OPEN_BATTLE, "--checkpoint", name)
        finally:
            first.kill()
    assert run("dance", OPEN_BATTLE, "--checkpoint", path, "--time-limit", 0.1).returncode == 3
    assert not path.with_suffix(".lock").exists()


def test_a_checkpoint_stops_growing(tmp_path):
    path = tmp_path / "saved"
    for _ in range(5):
        run("dance", OPEN_BATTLE, "--checkpoint", path, "--time-limit", 0.5, "--memory", "4M")
        assert len(re.findall("^(won|lost|open) ", path.read_text(), re.M)) <= 4096
    assert "\nopen 1 " in path.read_text()


def test_a_full_disk_leaves_the_last_checkpoint_whole(tmp_path):
    path = tmp_path / "saved"
    command = "dance", OPEN_BATTLE, "--checkpoint", path, "--checkpoint-every", 0.05
    assert run(*command, "--time-limit", 0.5).returncode == 3
    before = path.read_bytes()

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    done = run(*command, "--time-limit", 2, preexec_fn=fill_disk)
    assert (done.returncode, done.stdout) == (4, "Unknown\n")
    assert "the search goes on" in done.stderr and "cannot write" in done.stderr.splitlines()[-1]
    assert path.read_bytes() == before and list(tmp_path.iterdir()) == [path]


def test_a_damaged_checkpoint_is_refused_and_left_alone(saved):
    choice = random.Random(1)
    whole = saved.read_bytes()
    cuts = [
        0,
        5,
        len(whole) - 2,
        whole.rindex(b"checksum"),
        *choice.sample(range(len(whole) - 2), 10),
    ]
    damaged = [whole[:cut] for cut in cuts] + [whole + whole, whole.replace(b"won", b"lost", 1)]
    for place in choice.sample(range(len(whole)), 20):
        damaged.append(whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :])
    for content in damaged:
        saved.write_bytes(content)
        message = refusal("dance", BATTLE, "--checkpoint", saved)
        assert re.match(
            f"{saved}(:\\d+)?: .*(damaged|not a checkpoint|cannot read the format)", message
        )
        assert saved.read_bytes() == content


def test_a_foreign_file_is_refused_and_left_alone(saved):
    whole = saved.read_bytes()
    assert ":3: the checkpoint is for another position" in refusal(
        "dance", OPEN_BATTLE, "--checkpoint", saved
    )
    assert "'game dance' where this one has 'game words'" in refusal(
        "words", EXAMPLES / "elements.txt", "--checkpoint", saved
    )
    assert "two outputs" in refusal("dance", BATTLE, "--checkpoint", saved, "--proof", saved)
    assert saved.read_bytes() == whole
    saved.write_bytes(whole.replace(b"checkpoint 2", b"checkpoint 9"))
    assert "cannot read the format" in refusal("dance", BATTLE, "--checkpoint", saved)
    assert "not a checkpoint" in refusal("dance", BATTLE, "--checkpoint", EXAMPLES / "battle.proof")


def test_a_checkpoint_needs_one_position(tmp_path):
    path = tmp_path / "saved"
    assert "--start" in refusal("geography", EXAMPLES / "bowtie.txt", "--checkpoint", path)
    assert "--all" in refusal("words", EXAMPLES / "elements.txt", "--all", "--checkpoint", path)
    assert not path.exists()


def test_a_checkpoint_survives_a_copy_through_windows(saved):
    saved.write_bytes(saved.read_text().replace("\n", " \r\n").encode("utf-16"))
    assert nodes(run("dance", BATTLE, "--checkpoint", saved, "--stats")) < 20


@pytest.mark.parametrize(
    "name, game, options, verdict",
    [
        ("battle", "dance", [], "Win"),
        ("torus", "geography", ["--directed", "--vertex", "--start", "0"], "Lose"),
        ("syllables", "words", ["--start", "가"], "Win"),
    ],
)
def test_the_files_of_the_first_release_open(tmp_path, name, game, options, verdict):
    position = SAMPLES / f"{name}.txt"
    path = shutil.copy(SAMPLES / f"{name}-1.checkpoint", tmp_path)
    done = run(game, position, *options, "--checkpoint", path, "--stats")
    assert done.stdout == verdict + "\n" and nodes(done) < 20


def test_a_run_with_little_memory_hands_on_all_that_it_was_given(tmp_path):
    path = tmp_path / "saved"
    answer("dance", BATTLE.with_name("n10-06.in"), "--checkpoint", path)
    before = path.read_text().count("\n")
    answer("dance", BATTLE.with_name("n10-06.in"), "--checkpoint", path, "--memory", "16K")
    assert path.read_text().count("\n") > 0.9 * before > 2000


def test_a_proof_that_cannot_be_written_costs_neither_verdict_nor_checkpoint(tmp_path):
    done = run("dance", BATTLE, "--checkpoint", tmp_path / "saved", "--proof", "/dev/full")
    assert (done.returncode, done.stdout) == (4, "Win\n")
    assert "\nlost " in (tmp_path / "saved").read_text()
