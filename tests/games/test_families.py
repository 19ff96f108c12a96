import json
import re
import select
import signal
import subprocess

import pytest
from harness import BUILD, EXAMPLES, ROOT, answer, refusal, run, start

PETERSEN = EXAMPLES / "petersen.dot"
TRIANGLE_WITH_TAIL = "a b\nb c\nc a\nc d\n"


def tool(*command):
    return subprocess.run(command, capture_output=True, check=True, text=True).stdout


@pytest.mark.parametrize(
    "flags, verdicts",
    [
        ([], "Win Win Win Lose"),
        (["--vertex"], "Win Win Win Win"),
        (["--directed"], "Win Lose Win Lose"),
        (["--directed", "--vertex"], "Win Lose Win Lose"),
    ],
)
def test_a_row_for_each_start(flags, verdicts):
    rows = [f"{name}\t{verdict}\n" for name, verdict in zip("abcd", verdicts.split())]
    assert answer("geography", *flags, stdin=TRIANGLE_WITH_TAIL) == "".join(rows)


def test_played_moves():
    position = ["geography", "--start", "a", "--played", "b", "--played", "c"]
    assert answer(*position, "--moves", stdin=TRIANGLE_WITH_TAIL) == "Win\na\tWin\nd\tWin\n"
    assert "has been used already" in refusal(*position, "--played", "b", stdin=TRIANGLE_WITH_TAIL)
    assert "no vertex 'z'" in refusal("geography", "--start", "z", stdin=TRIANGLE_WITH_TAIL)


@pytest.mark.parametrize(
    "flags, method", [([], "trap"), (["--vertex"], "neighbouring"), (["--directed"], "backwards")]
)
@pytest.mark.parametrize("where", [[], ["--start", "a"]])
def test_explain_names_the_method(flags, method, where):
    assert method in answer("geography", "--explain", *flags, *where, stdin="a b\nb c\n")


def test_names_stay_text():
    graph = 'graph { "x\ty" -- "<\\"z\\">" }'
    assert answer("geography", stdin=graph) == 'x\\x09y\tWin\n<"z">\tWin\n'
    reports = map(json.loads, answer("geography", "--json", stdin=graph).splitlines())
    assert [report["start"] for report in reports] == ["x\ty", '<"z">']


def test_an_option_that_contradicts_the_file():
    assert "--directed" in refusal("geography", PETERSEN, "--directed")
    assert "--directed" in refusal("geography", "--directed", stdin="DQc\n")


def test_a_census_on_threads_keeps_its_order():
    graphs = tool("nauty-geng", "-cq", "6")
    rows = answer("geography", "--threads", "4", stdin=graphs)
    assert [row.split("\t")[0] for row in rows.splitlines()] == graphs.split()
    assert re.fullmatch(r"(\S+\t[WL]{6}\n){112}", rows)
    assert rows == answer("geography", "--threads", "1", stdin=graphs)
    from_zero = answer("geography", "--start", "0", stdin=graphs)
    assert [row.split("\t")[1][0] for row in from_zero.splitlines()] == re.findall(r"\t(.)", rows)


def test_a_census_answers_before_its_input_ends():
    with start("geography") as solver:
        solver.stdin.write(tool("nauty-geng", "-cq", "4").encode())
        assert select.select([solver.stdout], [], [], 60)[0]
        solver.send_signal(signal.SIGINT)
        assert solver.wait(60) == 3


def test_the_time_limit_is_for_each_graph():
    hard = tool("nauty-genrang", "-g", "-P3/4", "-S1", "-q", "30", "1")
    done = run("geography", "--time-limit", "0.3", stdin=hard + hard + "Bw\n")
    assert done.returncode == 3
    assert re.fullmatch(r"(\S+\t[WL]*\?[WL?]*\n){2}Bw\tWWW\n", done.stdout)


def test_a_faulty_graph_ends_the_census_in_its_turn():
    done = run("geography", stdin="Bw\nBw\nD\nBw\n")
    assert (done.returncode, done.stdout) == (2, "Bw\tWWW\n" * 2) and ":3" in done.stderr


def test_the_recipe_for_gnu_parallel(tmp_path):
    manual = (ROOT / "docs" / "geography.md").read_text()
    recipe = re.search(r"```sh\n(parallel .*?)```", manual, re.S).group(1)
    (tmp_path / "hosts").write_text("2/:\n")  # Two jobs on this machine, without ssh.
    environment = {"PATH": f"{BUILD}:/usr/bin:/bin", "HOME": str(tmp_path)}
    script = recipe.replace(" 10 ", " 6 ")
    subprocess.run(["bash", "-ec", script], cwd=tmp_path, env=environment, check=True)
    expected = answer("geography", stdin=tool("nauty-geng", "-cq", "6"))
    assert sorted((tmp_path / "census.tsv").read_text().split("\n")) == sorted(expected.split("\n"))


def test_token():
    rows = answer("token", EXAMPLES / "token.txt", "--moves").splitlines()
    assert rows[:2] == ["hall\tDraw\t-\tgarden", "kitchen\tWin\t1\tcellar"]
    assert "cellar\tLose\t0\n" in answer("token", EXAMPLES / "token.txt")
    assert answer("token", EXAMPLES / "token.txt", "--start", "porch") == "Draw\n"


def test_words_as_a_player_asks():
    animals = "Tiger\nRat\nrabbit\nToad\nDog\n"
    assert answer("words", stdin=animals) == "Win\n"
    assert answer("words", "--all", stdin=animals) == "d\tWin\ng\tLose\nr\tWin\nt\tLose\n"
    position = ["words", "--played", "RAT"]
    assert answer(*position, "--moves", stdin=animals) == "Lose\nTiger\tLose\nToad\tLose\n"
    assert "playing Rat." in answer("words", "--start", "R", "--explain", stdin=animals)
    assert answer("words", "--start", "x", stdin=animals) == "Lose\n"


@pytest.mark.parametrize("example", ["countries", "elements", "shiritori"])
def test_the_example_lists_are_solved_whole(example):
    assert "Unknown" not in answer("words", EXAMPLES / f"{example}.txt", "--moves")


def test_a_hard_letter_does_not_starve_the_easy_ones():
    letters = "abcdefghijklmnopq"
    hard = [a + "x" * n + b for a in letters for b in letters for n in range(words_between(a, b))]
    done = run("words", "--all", "--time-limit", "1", stdin="\n".join([*hard, "yz"]))
    assert done.returncode == 3
    assert "a\tUnknown\n" in done.stdout and done.stdout.endswith("y\tWin\nz\tLose\n")
    done = run("words", "--start", "a", "--time-limit", "0.5", stdin="\n".join(hard))
    assert done.stdout == "Unknown\n" and "words still open: a" in done.stderr
    assert re.search(r"most promising move is a\w+ \(a guess", done.stderr)


def words_between(first, last):
    """Counts of words that leave every letter with as many ways in as out."""
    return 9 if (ord(last) - ord(first)) % 17 in (1, 2, 4, 6, 7, 9, 12, 14) else 0


def test_a_count_stays_a_number():
    command = "geography", "--third-column", "count", "--directed", "--start", "a"
    assert answer(*command, stdin="a b 4000000000\nb a 3999999999\n") == "Win\n"
    assert answer(*command, stdin="a b 4000000000\nb a 4000000000\n") == "Lose\n"
    assert ":2:" in refusal(*command, stdin="a b 1\nb a 4000000001\n")


def test_ties_between_moves_follow_the_order_of_the_file():
    torus = run("4", "44", "--print", program=ROOT / "bench" / "torus.py").stdout
    options = "--directed", "--vertex", "--start", 0, "--threads", 1, "--stats"
    done = run("geography", *options, stdin=torus)
    assert done.stdout == "Win\n" and int(done.stderr.split()[3]) < 2000
