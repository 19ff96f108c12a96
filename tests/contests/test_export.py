"""Builds exported packages with the plain compiler, and runs them as a contest system would."""

import functools
import os
import re
import resource
import signal
import subprocess
import uuid

import pytest
from harness import answer, refusal, run, start

pytestmark = pytest.mark.skipif(
    bool(os.environ.get("WHOWINS_SANITIZE")), reason="the packages are built without sanitizers"
)

GAMES = ["dance", "devu", "zcut"]
ACCEPT, REJECT = 42, 43
SECONDS_TO_HANG = 1
SECONDS_TO_SOLVE = 60


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    @functools.cache
    def export(game, form="kattis-legacy", seed=1):
        folder = tmp_path_factory.mktemp("package") / game
        answer("export", game, folder, "--to", form, "--seed", seed)
        return folder

    return export


@functools.cache
def built(folder):
    subprocess.run([folder / "build"], check=True)
    return folder / "run"


@functools.cache
def compiled(source, *flags):
    subprocess.run(["c++", *flags, "-o", source.with_suffix(""), source], check=True)
    return source.with_suffix("")


def cases(folder):
    return sorted(folder.glob("data/*/*.in"))


def contents(folder, pattern):
    return [path.read_bytes() for path in sorted(folder.glob(pattern))]


def validate(folder, text):
    return run(program=built(folder / "input_validators/strict"), stdin=text)


def interactor(folder, case, feedback):
    program = built(folder / "output_validators/interactor")
    return [program, case, case.with_suffix(".ans"), f"{feedback}/"]


def converse(judge_command, program, seconds):
    """The exit codes of the judge and of the submission; None if the submission hangs."""
    with start(*judge_command[1:], program=judge_command[0]) as judge:
        with start(program=program, stdin=judge.stdout, stdout=judge.stdin) as player:
            judge.stdin.close()
            judge.stdout.close()
            try:
                status = player.wait(seconds)
            except subprocess.TimeoutExpired:
                status = None
                player.kill()
        return judge.wait(), status


def interactive_verdict(folder, case, program, seconds, feedback):
    judged, status = converse(interactor(folder, case, feedback), program, seconds)
    assert judged in (ACCEPT, REJECT)
    if status is None:
        return "time_limit_exceeded"
    if judged == REJECT:
        return "wrong_answer"
    return "run_time_error" if status else "accepted"


def batch_verdict(case, program):
    done = run(program=program, stdin=case.read_bytes())
    if done.returncode:
        return "run_time_error"
    return "accepted" if done.stdout == case.with_suffix(".ans").read_text() else "wrong_answer"


@pytest.mark.parametrize("game", GAMES)
def test_each_submission_gets_the_verdict_of_its_folder(package, game, tmp_path):
    folder = package(game)
    sources = sorted(folder.glob("submissions/*/*.cpp"))
    assert {"accepted", "wrong_answer"} <= {source.parent.name for source in sources}
    for source in sources:
        program, expected = compiled(source, "-O1"), source.parent.name
        seconds = SECONDS_TO_HANG if expected == "time_limit_exceeded" else SECONDS_TO_SOLVE
        verdicts = (
            (
                interactive_verdict(folder, case, program, seconds, tmp_path)
                if game == "zcut"
                else batch_verdict(case, program)
            )
            for case in cases(folder)
        )
        assert next((v for v in verdicts if v != "accepted"), "accepted") == expected, source


@pytest.mark.parametrize("game", GAMES)
def test_the_data_is_valid_and_has_no_duplicates(package, game):
    inputs = contents(package(game), "data/*/*.in")
    assert len(set(inputs)) == len(inputs) > 10
    for text in inputs:
        done = validate(package(game), text)
        assert done.returncode == ACCEPT, done.stderr


@pytest.mark.parametrize(
    "game, text, cause",
    [
        ("dance", "3\n2\n0 1\n2 2\n", "line 4: turn starts with 2"),
        ("dance", "3\n2\n0 1\n1 0\n", "line 4: the pair 1 0 was already used"),
        ("dance", "3\n1\n0 3\n", "line 3: b must be"),
        ("dance", "3\n2\n0 1\n", "ends too soon"),
        ("dance", "1\n2\n0 0\n", "m must be"),
        ("dance", "1000\n0\n", "n must be"),
        ("devu", "0\n\n", "n must be"),
        ("devu", "51\n" + "0 " * 50 + "0\n", "n must be"),
        ("devu", "2\n1 2\n", "an exit must be"),
        ("devu", "2\n1 -2\n", "an exit must be"),
        ("devu", "1\n-0\n", "an exit must be"),
        ("devu", "1\n4294967296\n", "an exit must be"),
        ("zcut", "11 0\n" + "hor\n" * 11, "N must be"),
        ("zcut", "1 1\n0 1\nhor\n", "x must be"),
        ("zcut", "1 1\n1 3\nhor\n", "y must be"),
        ("zcut", "1 2\n1 1\n1 1\nhor\n", "line 3: this field is listed twice"),
        ("zcut", "1 0\nHOR\n", "expected hor, ver or best"),
        ("zcut", "2 0\nhor\n", "ends too soon"),
    ],
)
def test_illegal_input_is_rejected(package, game, text, cause):
    done = validate(package(game), text)
    assert done.returncode == REJECT and cause in done.stderr


@pytest.mark.parametrize("game", GAMES)
def test_sloppy_input_is_rejected(package, game):
    text = cases(package(game))[0].read_text()
    spellings = ["", text[:-1], text + "\n", text + "0\n", text + "\0"]
    spellings += [prefix + text for prefix in (" ", "\n", "0", "+", "\ufeff")]
    spellings += [text.replace(" ", gap) for gap in ("  ", "\t", "\n")]
    spellings += [text.replace("\n", end) for end in ("\r\n", " \n", " ")]
    for spelling in spellings:
        assert validate(package(game), spelling).returncode == REJECT, repr(spelling)


def reply(folder, case, replies, feedback):
    program, *arguments = interactor(folder, case, feedback)
    return run(*arguments, program=program, stdin=replies)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_sample_interactions_are_what_the_interactor_plays(package, tmp_path, line_end):
    samples = sorted(package("zcut").glob("data/sample/*.interaction"))
    assert samples
    for sample in samples:
        lines = sample.read_text().splitlines()
        replies = "".join(line[1:] + line_end for line in lines if line[0] == ">")
        done = reply(package("zcut"), sample.with_suffix(".in"), replies, tmp_path)
        assert done.returncode == ACCEPT
        assert done.stdout.splitlines() == [line[1:] for line in lines if line[0] == "<"]


@pytest.mark.parametrize(
    "replies, message",
    [
        ("left\nup\n", "up is the worse half: down secures 2, up secures 1"),
        ("up\n", "the reply must be left or right"),
        ("left" * 100_000, "the reply must be left or right"),
        ("left\n", "the output ends before the reply of round 2"),
        ("left\ndown\n\ndown\n", "the output goes on after the last round"),
    ],
    ids=["worse", "other-axis", "endless", "silent", "extra"],
)
def test_the_interactor_explains_a_rejection(package, tmp_path, replies, message):
    folder = package("zcut")
    assert reply(folder, cases(folder)[0], replies, tmp_path).returncode == REJECT
    assert message in (tmp_path / "judgemessage.txt").read_text()


def test_a_player_that_never_reads_does_not_kill_the_interactor(package, tmp_path):
    largest = max(cases(package("zcut")), key=lambda case: case.stat().st_size)
    assert converse(interactor(package("zcut"), largest, tmp_path), "true", 60) == (REJECT, 0)


def test_the_interactor_does_not_wait_for_a_player_that_stays(package, tmp_path):
    program, *arguments = interactor(package("zcut"), cases(package("zcut"))[0], tmp_path)
    with start(*arguments, program=program) as judge:
        os.write(judge.stdin.fileno(), b"left\ndown\n \n")
        assert judge.wait(SECONDS_TO_SOLVE) == ACCEPT


def test_a_broken_case_is_the_judges_failure_and_no_verdict(package, tmp_path):
    (tmp_path / "broken.in").write_text("2 1\n")
    for name in ("broken.in", "missing.in"):
        assert reply(package("zcut"), tmp_path / name, "", tmp_path).returncode == 2


@pytest.mark.parametrize("game", GAMES)
def test_the_formats_differ_only_in_layout(package, game):
    legacy, current, oj = package(game), package(game, "kattis-2025-09"), package(game, "oj")
    for suffix, oj_suffix in (("in", "in"), ("ans", "out")):
        data = f"data/*/*.{suffix}"
        if (game, suffix) == ("zcut", "ans"):
            assert contents(current, data) == [b""] * len(cases(legacy))
        else:
            assert contents(legacy, data) == contents(current, data)
        assert contents(legacy, data) == contents(oj, f"test/*.{oj_suffix}")
    for name in ("input_validator.cpp", "interactor.cpp", "problem.en.tex"):
        assert contents(legacy, f"**/{name}") == contents(current, f"**/{name}")
    assert contents(legacy, "**/input_validator.cpp") == contents(oj, "input_validator.cpp")

    statement = (current / "statement/problem.en.tex").read_text()
    assert statement.startswith("\\problemname{") and "\\section*{Origin}\n" in statement
    assert not set("#`%&_") & set(statement)
    old, new = ((folder / "problem.yaml").read_text() for folder in (legacy, current))
    assert new.startswith("problem_format_version: 2025-09\n") and "\nuuid: " in new
    if game == "zcut":
        assert "validation: custom interactive\n" in old and "type: interactive\n" in new
        assert (current / "output_validator/build").exists()
        for sample in ("data/sample/*.in", "data/sample/*.ans"):
            assert contents(current, sample + ".download") == contents(current, sample)
    else:
        assert "validator_flags: case_sensitive\n" in old
        assert "case_sensitive" in (current / "data/secret/test_group.yaml").read_text()


def test_the_reactive_judge_exits_with_zero_only_for_right_replies(package):
    folder = package("zcut", "oj")
    judge = compiled(folder / "judge.cpp", "-std=c++20")
    for replies, status in (("left\ndown\n", 0), ("left\nup\n", 1)):
        assert run(folder / "test/sample-1.in", program=judge, stdin=replies).returncode == status


def test_the_seed_chooses_the_secret_data(package):
    secret = "data/secret/*.in"
    assert contents(package("devu"), secret) != contents(package("devu", seed=2), secret)


@pytest.mark.parametrize(
    "form, record",
    [("kattis-legacy", "problem.yaml"), ("kattis-2025-09", "problem.yaml"), ("oj", "README.md")],
)
def test_a_seed_is_drawn_and_told_and_makes_the_package_again(tmp_path, form, record):
    def export(name, *options):
        told = run("export", "devu", tmp_path / name, "--to", form, *options).stderr
        return re.findall(r"--seed (\d+)", told), contents(tmp_path / name, "**/*.in")

    (seed,), inputs = export("first")
    assert f"`--seed {seed}`" in (tmp_path / "first" / record).read_text()
    assert export("other")[1] != inputs
    assert export("again", "--seed", seed) == ([], inputs)
    assert contents(tmp_path / "again", record) == contents(tmp_path / "first", record)


def test_the_uuid_follows_the_content(tmp_path):
    def uuid_of(name, game, seed, *options):
        answer("export", game, tmp_path / name, "--seed", seed, *options)
        yaml = (tmp_path / name / "problem.yaml").read_text()
        assert "\nlicense: educational\n" in yaml
        (text,) = re.findall(r"^uuid: (.*)", yaml, re.MULTILINE)
        assert str(uuid.UUID(text)) == text and uuid.UUID(text).version == 8
        return text

    first = uuid_of("a", "devu", 1)
    others = uuid_of("b", "devu", 2**64 - 1), uuid_of("c", "devu", 1, "--hard")
    assert len({first, *others, uuid_of("d", "zcut", 1)}) == 4 and uuid_of("e", "devu", 1) == first


def test_only_a_new_or_empty_folder_is_written(tmp_path):
    notes = tmp_path / "notes"
    notes.write_text("mine")
    assert "is not empty" in refusal("export", "devu", tmp_path)
    assert "is not a folder" in refusal("export", "devu", notes)
    assert "cannot write there" in refusal("export", "devu", tmp_path / "missing/devu")
    assert list(tmp_path.iterdir()) == [notes] and notes.read_text() == "mine"
    notes.unlink()
    answer("export", "devu", ".", cwd=tmp_path)
    assert (tmp_path / "problem.yaml").exists()


@pytest.mark.parametrize("name", ["new", "."])
def test_a_failure_leaves_nothing_behind(tmp_path, name):
    def allow_only_small_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    done = run("export", "zcut", name, cwd=tmp_path, preexec_fn=allow_only_small_files)
    assert done.returncode == 4 and "cannot write" in done.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "name, form, noted",
    [("My-Devu", "kattis-legacy", True), ("My-Devu", "oj", False), ("d2/", "kattis-legacy", False)],
)
def test_a_name_that_kattis_refuses_is_noted(tmp_path, name, form, noted):
    done = run("export", "devu", name, "--to", form, cwd=tmp_path)
    assert (done.returncode, "lower-case letters" in done.stderr) == (0, noted)
