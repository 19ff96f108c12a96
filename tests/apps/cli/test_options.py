import json
import os
import pty
import re
import signal
import subprocess

import pytest
from harness import EXAMPLES, OPEN_BATTLE, ROOT, WHOWINS, answer, refusal, run, start

COMMANDS = re.findall(r"^  (\w+) ", answer("--help").split("Commands:")[1].split("\n\n")[0], re.M)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_shows_an_example(command):
    assert re.search(rf"Example:\n.*whowins {command}", answer(command, "--help"))


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ([], "Commands:"),
        (["waltz"], "waltz"),
        (["dance", "missing.txt"], "missing.txt: cannot open"),
        (["dance", ROOT], "is a folder"),
        (["dance", WHOWINS], "is not text"),
        (["dance", "--threads", "0"], "--threads"),
        (["dance", "--time-limit", "nan"], "not a positive number"),
        (["dance", "--memory", "12 parsecs"], "not a size"),
        (["zcut", "--json"], "need --value"),
    ],
)
def test_bad_usage(arguments, cause):
    assert cause in refusal(*arguments)


def test_a_time_limit_gives_unknown_and_a_guess():
    done = run("dance", OPEN_BATTLE, "--time-limit", "0.5", "--memory", "64K", "--stats")
    assert (done.returncode, done.stdout) == (3, "Unknown\n")
    assert re.search(r"most promising turn is \d+ \d+ \(a guess", done.stderr)
    assert re.search(r"stats: .* nodes, .* table 0.0 MB", done.stderr)
    report = json.loads(run("dance", OPEN_BATTLE, "--time-limit", "0.5", "--json").stdout)
    assert report["verdict"] == "Unknown" and report["guess"] and not report["best_move"]


def test_the_time_limit_covers_waiting_for_input():
    with start("dance", "--time-limit", "0.1") as solver:
        assert solver.wait(60) == 3
        assert solver.stdout.read() == b"Unknown\n"


@pytest.mark.parametrize("name, command", [("whowins", ["dance"]), ("dancebattle", [])])
def test_progress_on_a_terminal_then_ctrl_c(name, command):
    screen, terminal = pty.openpty()
    arguments = *command, OPEN_BATTLE, "--memory", "8M"
    with start(*arguments, program=WHOWINS.with_name(name), stderr=terminal) as solver:
        assert b"searching: " in os.read(screen, 1000)
        solver.send_signal(signal.SIGINT)
        assert solver.wait(60) == 3
        assert solver.stdout.read() == b"Unknown\n"


def test_no_progress_when_quiet_or_piped():
    screen, terminal = pty.openpty()
    long_solve = ["dance", OPEN_BATTLE, "--memory", "8M", "--time-limit", "1.3"]
    with start(*long_solve, "--quiet", stderr=terminal) as quiet:
        assert "searching" not in run(*long_solve).stderr
        quiet.wait(60)
    assert os.read(screen, 1000).startswith(b"whowins: undecided")


def test_a_full_disk_is_a_failure():
    with open("/dev/full", "w") as full:
        command = [WHOWINS, "dance", EXAMPLES / "battle.txt"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 4 and b"No space left" in done.stderr


def test_a_mistyped_command_lists_the_right_ones():
    assert "'dnace' is not one of dance, devu" in refusal("dnace", "battle.txt")
    assert "whowins play: 'devu' is not one of dance, zcut" in refusal("play", "devu")


def test_a_folder_is_bad_input_to_every_command():
    battle = EXAMPLES / "battle.txt"
    for command in ["check", EXAMPLES, battle], ["check", battle, EXAMPLES], ["words", EXAMPLES]:
        assert "is a folder" in refusal(*command)
    assert "holds no source file" in refusal("judge", "dance", ROOT / "bench" / "dance")
