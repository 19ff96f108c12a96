"""Solutions in each language, as contestants hand them in."""

import json
import os
import resource

import pytest
from harness import ROOT, WHOWINS, answer, refusal, run
from test_judge import judge, unsanitized

pytestmark = unsanitized
CUT = "// BEGIN CUT HERE\n%s\n// END CUT HERE\n"
WALK = "int v = 0; for (int i = 0; i < %s && v >= 0; i++) v = a[v];"
CPP_CLASS = (
    "#include <string>\n#include <vector>\nstruct DevuAndGame {\n"
    "std::string canWin(std::vector<int> a) {"
    + WALK % "(int)a.size()"
    + ' return v < 0 ? "Win" : "Lose"; } };\n'
)
JAVA_CLASS = (
    "public class DevuAndGame { public String canWin(int[] a) {"
    + WALK % "a.length"
    + ' return v < 0 ? "Win" : "Lose"; }\n%s}\n'
)
PYTHON_CLASS = """class DevuAndGame:
    def canWin(self, a):
        v = 0
        for _ in a:
            v = a[v] if v >= 0 else v
        return "Win" if v < 0 else "Lose"
"""
SOLUTIONS = {
    "cut.cpp": CPP_CLASS + CUT % "this does not compile",
    "tested.cc": CPP_CLASS + "int main() { return 9; }",
    "new.c": '#include <stdio.h>\nint a[99], new;\nint main(void) { scanf("%d", &new);'
    'for (int i = 0; i < new; i++) scanf("%d", a + i);'
    + WALK % "new"
    + 'puts(v < 0 ? "Win" : "Lose"); }',
    "walk.pas": "var n, v, i: longint; a: array[0..99] of longint;\nbegin read(n);"
    "for i := 0 to n - 1 do read(a[i]); v := 0; for i := 1 to n do if v >= 0 then v := a[v];"
    "if v < 0 then writeln('Win') else writeln('Lose') end.",
    "bare.java": JAVA_CLASS % (CUT % "public static void main(String[] x) { nothing }"),
    "renamed.java": "package school.work;\n/* class Old { void main */ class Helper {}\n"
    "public class Main { public static void main(String[] x) {"
    "var in = new java.util.Scanner(System.in); int[] a = new int[in.nextInt()];"
    "for (int i = 0; i < a.length; i++) a[i] = in.nextInt();"
    + WALK % "a.length"
    + 'System.out.println(v < 0 ? "Win" : "Lose"); } }',
    "bare.py": PYTHON_CLASS + 'if __name__ == "__main__":\n    print("tests pass")\n',
    "whole.PY": PYTHON_CLASS
    + "input()\nprint(DevuAndGame().canWin([*map(int, input().split())]))\n",
}


def folder_of(path, files):
    path.mkdir()
    for name, content in files.items():
        (path / name).write_text(content)
    return path


@pytest.fixture
def few(tmp_path):
    return "--cases", folder_of(tmp_path / "cases", {"a.in": "{1, -1}", "b.in": "{1, 0, -1}"})


def test_a_folder_gives_one_table(tmp_path, few):
    wrong = {"wrong.py": "print('Win')", "broken.py": "def", "notes.txt": ""}
    folder = folder_of(tmp_path / "class", {**SOLUTIONS, **wrong})
    done = run("judge", "devu", folder, *few, "--keep", tmp_path / "kept")
    verdicts = dict(row.split("\t")[:2] for row in done.stdout.splitlines())
    assert verdicts == {**dict.fromkeys(SOLUTIONS, "AC"), "wrong.py": "WA", "broken.py": "CE"}
    assert done.returncode == 1 and "notes.txt: skipped" in done.stderr
    assert answer("devu", tmp_path / "kept" / "wrong.py.in") == "Lose\n"


def test_a_user_adds_a_language_and_hears_what_is_missing(tmp_path, few):
    rows = "Shell | sh | bash | 1 | 0 | | bash {source}\n"
    rows += "Elm | elm | elm-compiler | 1 | 0 | no-elm {source} | x"
    folder = folder_of(tmp_path / "f", {"rows": rows, "a.sh": f"{WHOWINS} devu", "a.elm": ""})
    assert "--languages" in refusal("judge", "devu", folder / "a.sh")
    assert judge("devu", folder / "a.sh", *few, "--languages", folder / "rows")["verdict"] == "AC"
    assert "install the package elm-compiler" in refusal(
        "judge", "devu", folder / "a.elm", "--languages", folder / "rows"
    )
    assert "a.sh:1: expected name |" in refusal(
        "judge", "devu", folder / "a.elm", "--languages", folder / "a.sh"
    )


def test_a_crash_shows_a_small_input_and_both_ends_of_its_trace(tmp_path):
    code = (
        JAVA_CLASS.replace("int v = 0;", "int v = a.length > 1 ? down() : 0;")
        % "int down() { return down() + 1; }"
    )
    (tmp_path / "deep.java").write_text(code)
    report = judge(
        "devu", tmp_path / "deep.java", "--fail-fast", "--memory", "32M", "--keep", tmp_path / "in"
    )
    assert [case["verdict"] for case in report["cases"]] == ["AC", "AC", "RE"]
    found = report["counterexample"]
    assert "StackOverflowError" in found["stderr"].splitlines()[0] and "\n...\n" in found["stderr"]
    assert found["input"] == (tmp_path / "in").read_text() and found["input"].startswith("2\n")


def test_a_player_that_never_flushes_fails_whatever_the_judges_environment(tmp_path):
    (tmp_path / "p.py").write_text(
        "import sys\nfor line in sys.stdin:\n    if 'r' in line: print('left')\n"
    )
    done = run(
        "judge",
        "zcut",
        tmp_path / "p.py",
        "--fail-fast",
        "--json",
        env={**os.environ, "PYTHONUNBUFFERED": "1"},
    )
    assert "flush" in json.loads(done.stdout)["counterexample"]["message"]


@pytest.mark.parametrize(
    "game, old, new",
    [
        ("zcut", "  const int side", "  m &= 65535;\n  const int side"),
        (
            "dance",
            "!mover_wins(to);",
            "[&] { static int d; bool w = ++d < 150 && !mover_wins(to); --d; return w; }();",
        ),
    ],
)
def test_sixteen_bits_and_a_fixed_depth_are_caught(tmp_path, game, old, new):
    code = min((ROOT / "problems" / game / "submissions" / "accepted").iterdir()).read_text()
    assert old in code
    folder = folder_of(tmp_path / "f", {"s.cpp": code.replace(old, new)})
    row = run("judge", game, folder, "--fail-fast").stdout
    assert ("many-coins" if game == "zcut" else "long-line") in row and "\tAC\t" not in row


def test_threads_start_in_a_limited_address_space_and_shared_pages_count_once(tmp_path, few):
    (tmp_path / "s.py").write_text(
        "import os, threading, time\n"
        "data = b'x' * 60_000_000\n"
        "for _ in range(5):\n"
        "    if os.fork() == 0:\n"
        "        time.sleep(0.3)\n"
        "        os._exit(0)\n"
        "for _ in range(40):\n"
        "    threading.Thread(target=time.sleep, args=[0.2]).start()\n" + SOLUTIONS["whole.PY"]
    )

    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))

    answer("judge", "devu", tmp_path / "s.py", *few, "--memory", "200M", preexec_fn=limit)


@pytest.mark.parametrize("game", ["dance", "devu"])
def test_a_hard_package_is_valid_and_its_accepted_solution_passes(game, tmp_path):
    answer("export", game, tmp_path / "p", "--to", "oj", "--hard", "--seed", 1)
    assert "1000000" in (tmp_path / "p" / "statement.md").read_text()
    answer(
        "-std=c++20",
        "-O1",
        "-o",
        tmp_path / "valid",
        tmp_path / "p" / "input_validator.cpp",
        program="g++",
    )
    for case in (tmp_path / "p" / "test").glob("*.in"):
        assert run(program=tmp_path / "valid", stdin=case.read_bytes()).returncode == 42, case
    cases = "--cases", tmp_path / "p" / "test"
    answer("judge", game, tmp_path / "p" / "submissions" / "accepted", *cases, "--time-limit", 30)
