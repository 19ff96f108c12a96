import functools
import json
import os
import signal
import time
from pathlib import Path

import pytest
from harness import EXAMPLES, ROOT, WHOWINS, answer, refusal, run, start

PROBLEMS = ROOT / "problems"
FOLDER_GRADES = {"accepted": "AC", "wrong_answer": "WA"}
unsanitized = pytest.mark.skipif(bool(os.environ.get("WHOWINS_SANITIZE")), reason="slow or large")


def judge(*arguments):
    split = arguments.index("--") if "--" in arguments else len(arguments)
    done = run("judge", *arguments[:split], "--json", *arguments[split:])
    report = json.loads(done.stdout)
    assert done.returncode == (0 if report["verdict"] == "AC" else 1)
    return report


@functools.cache
def judge_planted(game, name):
    (source,) = (PROBLEMS / game).glob(f"submissions/*/{name}.cpp")
    return judge(game, source)


@pytest.fixture
def cases(tmp_path):
    """Folders of one case for each game."""
    for game, content in [("dance", "3 2\n0 0\n0 1"), ("zcut", "1 1\n1 1\nver\n")]:
        (tmp_path / game).mkdir()
        (tmp_path / game / "only.in").write_text(content)
    return tmp_path


def judge_script(cases, game, script, *options):
    report = judge(game, "--cases", cases / game, *options, "--", "bash", "-c", script, "script")
    return report["cases"][0]


@unsanitized
@pytest.mark.parametrize(
    "source",
    [*PROBLEMS.glob("*/submissions/accepted/*"), *PROBLEMS.glob("*/submissions/wrong_answer/*")],
    ids=lambda source: f"{source.parts[-4]}-{source.stem}",
)
def test_right_programs_pass_and_planted_mistakes_are_caught(source):
    report = judge_planted(source.parts[-4], source.stem)
    assert report["verdict"] == FOLDER_GRADES[source.parent.name]


@unsanitized
def test_a_crash_without_turns_is_caught():
    assert judge_planted("dance", "no_turns")["verdict"] == "RE"


@pytest.mark.parametrize("game", ["dance", "devu", "zcut"])
def test_whowins_passes_the_hard_cases(game):
    hard = [] if os.environ.get("WHOWINS_SANITIZE") else ["--hard"]
    assert judge(game, *hard, "--time-limit", "60", "--", WHOWINS, game)["verdict"] == "AC"


@unsanitized
def test_an_unused_double_shrinks_to_five_moves():
    found = judge_planted("dance", "unused_double")["counterexample"]
    assert found["input"].startswith("5\n")
    assert answer("dance", stdin=found["input"]) == found["answer"] + "\n"
    assert any(sentence.startswith("Why:") for sentence in found["explanation"])


@unsanitized
def test_greedy_play_is_shown_with_both_halves():
    found = judge_planted("zcut", "greedy")["counterexample"]
    assert int(found["input"].split()[1]) <= 5
    assert "is the worse half" in found["message"] and "secures" in found["transcript"][-1]


@unsanitized
@pytest.mark.parametrize(
    "game, size, script, smallest",
    [
        ("devu", 5000, 'read n; ((n > 70)) && echo no || {} devu "{{$(cat)}}"', "71\n"),
        ("dance", 300, 'read n; ((n > 120)) && echo no || {} dance "$1"', None),
    ],
)
def test_a_large_case_of_the_users_is_shrunk(tmp_path, game, size, script, smallest):
    doubles = ["--doubles", "0"] if game == "dance" else []
    (tmp_path / "large.in").write_text(answer("gen", game, "--size", size, *doubles))
    script = script.format(WHOWINS)
    found = judge(game, "--cases", tmp_path, "--", "bash", "-c", script, "-")["counterexample"]
    assert found["input"].startswith(smallest) if smallest else int(found["input"].split()[0]) < 160


def test_rows_as_text(cases):
    done = run("judge", "dance", "--cases", cases / "dance", "--", "sh", "-c", "echo Lose")
    row, overall, _, heading, *rest = done.stdout.splitlines()
    name, grade, cpu, memory, remark = row.split("\t")
    assert (name, grade, overall) == ("only", "WA", "WA")
    assert cpu.endswith(" s") and memory.endswith(" MB")
    assert remark == "expected Win, but it printed 'Lose'" and "small input" in heading


@unsanitized
def test_a_bare_class_gets_a_driver(tmp_path):
    source = tmp_path / "DevuAndGame.cpp"
    code = """#include <string>
        #include <vector>
        struct DevuAndGame { std::string canWin(std::vector<int> next) {
          int at = 0;
          for (int step = 0; step < 99 && at >= 0; ++step) at = next[at];
          return at < 0 ? "Win" : "Lose"; } };"""
    source.write_text(code, encoding="utf-16")
    assert judge("devu", source)["verdict"] == "AC"
    source.write_text(code.replace("next[at]", "nxet[at]"))
    report = judge("devu", source)
    assert report["verdict"] == "CE"
    assert "DevuAndGame.cpp:5:" in report["compiler"] and "nxet" in report["compiler"]


WALK = "int v = 0; for (int i = 0; i < 99 && v >= 0; i++) v = a[v];"
DECOYS = "input stdin cin scanf System.in main() class Old { void main"
CPP = f"""#include <cstdio>
#include <string>
#include <vector>
// {DECOYS}
struct DevuAndGame {{ const char* read = "{DECOYS}";
  std::string canWin(std::vector<int> input) {{ auto a = input; {WALK}
    return v < 0 ? "Win" : "Lose"; }} }};
"""
CPP_MAIN = """int main() { FILE* f = fopen("/dev/stdin", "r"); int n; fscanf(f, "%d", &n);
  std::vector<int> a(n); for (int& x : a) fscanf(f, "%d", &x);
  puts(DevuAndGame().canWin(a).c_str()); }"""
JAVA = f"""class DevuAndGame {{ // {DECOYS} Old.java
  String read = \"""
    }} {DECOYS}\"""; long big = 1L << 40; Runnable lambda = () -> {{}};
  String canWin(int[] input) {{ int[] a = input; {WALK} return v < 0 ? "Win" : "Lose"; }}
  %s }}
"""
JAVA_TEST = 'public static void main(String[] x) { System.out.println("passed"); }'
JAVA_MAIN = """class Runner { static class Inner { public static void main(String... x) {
  var in = new java.util.Scanner(new java.io.FileInputStream(java.io.FileDescriptor.in));
  int[] a = new int[in.nextInt()]; for (int i = 0; i < a.length; i++) a[i] = in.nextInt();
  System.out.println(new DevuAndGame().canWin(a)%s); } } }"""
PYTHON = f"""import sys, unittest  # {DECOYS}
class DevuAndGame:
    "{DECOYS}"
    def canWin(self, input):
        v = 0
        for _ in input:
            v = input[v] if v >= 0 else v
        return "Win" if v < 0 else "Lose"
"""
PYTHON_MAIN = "print(DevuAndGame().canWin([*map(int, open(0).read().split())][1:])%s)"
# A wrong program around a right class shows which of the two was judged.
SOURCES = {
    "words.cpp": (CPP, "AC"),
    "tested.cpp": (CPP + 'int main() { puts("passed"); return 1; }', "AC"),
    "long.cpp": (CPP.replace("struct", "#define int long long\nstruct"), "AC"),
    "wrong_main.cpp": (CPP + CPP_MAIN.replace("c_str()", "c_str() + 1"), "WA"),
    "deaf.cpp": ('#include <cstdio>\nint main() { puts("Win"); } // DevuAndGame', "WA"),
    "misnamed.cpp": (CPP.replace("canWin", "canwin"), "CE"),
    "package.java": ("package school.work;\npublic " + JAVA % "", "AC"),
    "tested.java": ("package school;\n" + JAVA % JAVA_TEST, "AC"),
    "two_mains.java": ("public " + JAVA % JAVA_TEST + JAVA_MAIN % "", "AC"),
    "wrong_main.java": ("package a;\npublic " + JAVA % JAVA_TEST + JAVA_MAIN % " + 1", "WA"),
    "misnamed.java": (JAVA.replace("canWin", "canwin") % "", "CE"),
    "words.py": (PYTHON, "AC"),
    "tested.py": (PYTHON + 'if __name__ == "__main__":\n    unittest.main()', "AC"),
    "unguarded.py": (PYTHON + "print(DevuAndGame().canWin([0]))\nsys.exit(0)", "AC"),
    "guarded.py": (PYTHON + 'if __name__ == "__main__":\n    ' + PYTHON_MAIN % "", "AC"),
    "wrong_main.py": (PYTHON + 'if __name__ == "__main__":\n    ' + PYTHON_MAIN % "[1:]", "WA"),
    "deaf.py": ('if __name__ == "__main__":\n    print("Win")  # DevuAndGame', "WA"),
    "words.c": (
        f'#include <stdio.h>\n// DevuAndGame\nint a[99], n; int main() {{ scanf("%d", &n);'
        f'for (int i = 0; i < n; i++) scanf("%d", a + i); {WALK} puts(v < 0 ? "Win" : "Lose"); }}',
        "AC",
    ),
    "words.pas": (
        "program DevuAndGame; var n, v, i: longint; a: array[0..99] of longint;\nbegin read(n);"
        "for i := 0 to n - 1 do read(a[i]); v := 0; for i := 1 to n do if v >= 0 then v := a[v];"
        "if v < 0 then writeln('Win') else writeln('Lose') end.",
        "AC",
    ),
}


@unsanitized
@pytest.mark.parametrize("name", SOURCES)
def test_what_a_source_does_makes_it_a_program_or_a_class(tmp_path, name):
    code, verdict = SOURCES[name]
    (tmp_path / name).write_text(code)
    (tmp_path / "win.in").write_text("{-1}")
    (tmp_path / "lose.in").write_text("{0}")
    report = judge("devu", tmp_path / name, "--cases", tmp_path, "--time-limit", 20)
    assert report["verdict"] == verdict, report
    assert verdict != "CE" or "canWin" in report["compiler"]


@pytest.mark.parametrize(
    "game, script, grade, remark",
    [
        ("dance", r"printf 'Win\r\n'", "AC", None),
        ("dance", 'cmp -s "$1" - && echo Win', "AC", None),
        ("dance", "head -c 5000000 /dev/zero >&2; echo Win", "AC", None),
        ("dance", "echo win", "WA", "printed 'win'"),
        ("dance", "echo Win Win", "WA", "after the answer"),
        ("dance", "true", "WA", "printed nothing"),
        ("dance", "yes Win", "WA", "more than 64 KB"),
        ("dance", "echo Win; echo oops >&2; exit 7", "RE", "exit status 7; stderr ends 'oops'"),
        ("dance", "kill -SEGV 0", "RE", "Segmentation fault"),
        ("dance", "(while :; do :; done) & wait", "TLE", "the limit is 0.3 s"),
        ("dance", "exec >&-; sleep 100", "TLE", "still waiting"),
        ("dance", "tail /dev/zero", "MLE", "the limit is 32 MB"),
        ("zcut", r"printf 'left\r\n'", "AC", None),
        ("zcut", "echo right; cat >/dev/null; kill -SEGV $$", "WA", "right is the worse half"),
        ("zcut", "echo up; exit 1", "WA", "must be left or right, not 'up'"),
        ("zcut", "yes left", "WA", "after the last round"),
        ("zcut", "yes ''", "WA", "more than 64 KB"),
        ("zcut", "exit 0", "WA", "no reply in round 1"),
        ("zcut", "exit 3", "RE", "exit status 3"),
        ("zcut", "echo left; exit 3", "RE", "exit status 3"),
        ("zcut", "sed -n 's/ver/left/p'", "TLE", "flush"),
        ("zcut", "printf left; cat >/dev/null", "TLE", "flush"),
    ],
)
def test_a_misbehaving_program(cases, game, script, grade, remark):
    memory = "256" if os.environ.get("WHOWINS_SANITIZE") and grade != "MLE" else "32"
    limit = "0.3" if grade == "TLE" else "20"
    row = judge_script(cases, game, script, "--time-limit", limit, "--memory", memory)
    assert row["verdict"] == grade, row
    assert row["message"] is None if remark is None else remark in row["message"]


@pytest.fixture
def big_board(cases):
    board = answer("gen", "zcut", "--size", "9", "--coins", 4**9)
    (cases / "zcut" / "only.in").write_text(board + "ver\n" * 9)
    return cases


@pytest.mark.parametrize("script", ["", "exec <&-; sleep 0.1;"])
def test_a_program_that_does_not_read_neither_blocks_nor_kills_the_judge(big_board, script):
    assert judge_script(big_board, "zcut", script + "yes left | head -n 9")["verdict"] == "AC"


@unsanitized
def test_peak_memory_is_the_programs_own(big_board):
    assert judge_script(big_board, "zcut", "echo left{,,,,,,,,}")["peak_bytes"] < 6 << 20


def is_alive(pid_file):
    return Path("/proc", pid_file.read_text().strip()).exists()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def escaping_child(pid_file):
    child = (
        f"setsid -f sh -c 'echo $$ >{pid_file}.new; mv {pid_file}.new {pid_file}; exec sleep 99'"
    )
    return f"{child}; until [ -e {pid_file} ]; do sleep 0.01; done;"


@pytest.mark.parametrize("ending, grade", [("echo Win", "AC"), ("while :; do :; done", "TLE")])
def test_no_child_outlives_its_case(cases, ending, grade):
    script = escaping_child(cases / "pid") + ending
    assert judge_script(cases, "dance", script, "--time-limit", "0.5")["verdict"] == grade
    assert not is_alive(cases / "pid")


@pytest.mark.parametrize("death", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_child_outlives_the_judge(cases, death):
    script = escaping_child(cases / "pid") + "sleep 99"
    command = ["judge", "dance", "--time-limit", "99", "--", "bash", "-c", script]
    with start(*command, env={**os.environ, "TMPDIR": str(cases)}) as process:
        wait_until((cases / "pid").exists)
        process.send_signal(death)
        assert process.wait(60) == (-death if death == signal.SIGKILL else 3)
    wait_until(lambda: not is_alive(cases / "pid"))
    assert death == signal.SIGKILL or not list(cases.glob("whowins-*"))


def test_the_users_cases_and_answers(tmp_path):
    command = ["devu", "--cases", tmp_path, "--", WHOWINS, "devu"]
    assert "holds no file" in refusal("judge", *command)
    (tmp_path / "a.in").write_text((EXAMPLES / "levels.txt").read_text(), encoding="utf-16")
    assert judge(*command)["verdict"] == "AC"
    (tmp_path / "a.ans").write_text("WIN\r\n")
    assert "a.ans: says 'Win', but the answer is Lose" in refusal("judge", *command)


def test_a_missing_program():
    assert "nowhere: cannot run" in refusal("judge", "dance", "--", "nowhere")
    assert "nowhere.cpp: cannot open" in refusal("judge", "dance", "nowhere.cpp")
