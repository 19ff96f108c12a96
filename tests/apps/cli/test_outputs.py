"""Output files: devices, pipes, links and permissions."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from harness import BUILD, EXAMPLES, WHOWINS, answer, refusal, run, start

BATTLE = EXAMPLES / "battle.txt"


@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "log", "link"])
def test_a_proof_sent_to_an_appended_log_keeps_the_log(tmp_path, name):
    (tmp_path / "log").write_text("keep\n")
    (tmp_path / "link").symlink_to("/dev/stdout")
    with open(tmp_path / "log", "a") as log:
        subprocess.run(
            [WHOWINS, "dance", BATTLE, "--proof", name], stdout=log, cwd=tmp_path, check=True
        )
    text = (tmp_path / "log").read_text()
    assert text.startswith("keep\nwhowins-proof") and text.endswith("end\nWin\n")


def test_any_open_descriptor_is_written_where_it_stands(tmp_path):
    with open(tmp_path / "log", "w") as log:
        print("keep", file=log, flush=True)
        answer("dance", BATTLE, "--proof", f"/dev/fd/{log.fileno()}", pass_fds=[log.fileno()])
    assert (tmp_path / "log").read_text().startswith("keep\nwhowins-proof")


def test_links_are_written_through_even_if_they_dangle(tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "first.dot").symlink_to("folder/second")
    (tmp_path / "folder" / "second").symlink_to("../real")
    for option, opening in ("--draw", "graph"), ("--proof", "whowins-proof"):
        answer("dance", BATTLE, option, tmp_path / "first.dot")
        assert (tmp_path / "first.dot").is_symlink()
        assert opening in (tmp_path / "real").read_text()[:20]
    (tmp_path / "loop").symlink_to("loop")
    assert run("dance", BATTLE, "--proof", tmp_path / "loop").returncode == 2


def test_a_named_pipe_gets_the_proof_whenever_its_reader_comes(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with start("dance", BATTLE, "--proof", tmp_path / "pipe") as solver:
        assert (tmp_path / "pipe").read_text().endswith("end\n")
        assert solver.wait() == 0


@pytest.fixture
def as_user():
    """A folder, and a way to run in it without root's right to write anything."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o777)
        program = shutil.copy(WHOWINS, folder)
        user = {"user": 65534} if os.geteuid() == 0 else {}
        text = BATTLE.read_text()
        yield folder, lambda *words: run("dance", *words, stdin=text, program=program, **user)


@pytest.mark.parametrize("option", ["--proof", "--draw", "--checkpoint"])
def test_a_read_only_file_is_refused(as_user, option):
    folder, solve = as_user
    (folder / "kept.dot").write_text("keep")
    (folder / "kept.dot").chmod(0o444)
    done = solve(option, folder / "kept.dot")
    assert done.returncode == 2 and "Permission denied" in done.stderr
    assert (folder / "kept.dot").read_text() == "keep"


def test_a_writable_file_in_a_read_only_folder_is_written(as_user):
    folder, solve = as_user
    (folder / "proof").write_text("x" * 1000)
    (folder / "proof").chmod(0o666)
    folder.chmod(0o555)
    assert solve("--proof", folder / "proof").returncode == 0
    assert (folder / "proof").read_text().endswith("end\n")


def test_a_replaced_file_keeps_its_owner_and_permissions(tmp_path):
    proof = tmp_path / "proof"
    proof.touch(0o640)
    if os.geteuid() == 0:
        os.chown(proof, 65534, 65534)
    before = proof.stat()
    answer("dance", BATTLE, "--proof", proof)
    after = proof.stat()
    assert (after.st_mode, after.st_uid, after.st_gid) == (
        before.st_mode,
        before.st_uid,
        before.st_gid,
    )
    assert after.st_size > 0


@pytest.mark.parametrize("option", ["--proof", "--checkpoint"])
@pytest.mark.parametrize("name", ["h.dic", "h.aff", "link", "gone.txt"])
def test_no_file_that_the_solve_has_read_is_overwritten(tmp_path, option, name):
    files = {"h.dic": "2\nabc\ncde\n", "h.aff": "SET UTF-8\n", "gone.txt": "cde\n"}
    for file, content in files.items():
        (tmp_path / file).write_text(content)
    (tmp_path / "link").symlink_to("h.aff")
    said = refusal("words", "h.dic", "--exclude", "gone.txt", option, name, cwd=tmp_path)
    assert "will not be overwritten" in said
    assert {file: (tmp_path / file).read_text() for file in files} == files


@pytest.mark.parametrize("name", ["cases/a.in", "cases/a.ans", "wrong.py"])
def test_no_file_that_the_judge_has_read_is_overwritten(tmp_path, name):
    files = {"cases/a.in": "{1, 0, -1}", "cases/a.ans": "Lose", "wrong.py": "print('Win')"}
    (tmp_path / "cases").mkdir()
    for file, content in files.items():
        (tmp_path / file).write_text(content)
    words = "judge", "devu", "--cases", "cases", "--keep", name, "--", "python3", "wrong.py"
    assert "will not be overwritten" in refusal(*words, cwd=tmp_path)
    assert {file: (tmp_path / file).read_text() for file in files} == files


def test_no_control_character_reaches_a_row():
    rows = answer("token", stdin='[["a\\u0085b\\u009b", "c\\u00a9\\t"]]').split("\n")
    assert [row.split("\t")[0] for row in rows] == [r"a\x85b\x9b", r"c©\x09", ""]


def test_nothing_that_is_built_looks_for_libraries_in_the_working_folder():
    built = [*BUILD.glob("whowins*"), *BUILD.glob("python/whowins/*.so")]
    programs = [file for file in built if file.is_file() and os.access(file, os.X_OK)]
    assert WHOWINS in programs
    for program in programs:
        for path in re.findall(r"R(?:UN)?PATH.*\[(.*)\]", answer("-d", program, program="readelf")):
            assert all(entry.startswith(("/", "$ORIGIN")) for entry in path.split(":")), program
