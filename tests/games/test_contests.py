import json
import select

import pytest
from harness import BUILD, EXAMPLES, answer, refusal, run, start

BATTLE = "5\n6\n0 0\n0 1\n1 1\n1 2\n2 2\n2 3\n"
BOARD = (EXAMPLES / "board.txt").read_text()


@pytest.mark.parametrize(
    "battle, verdict",
    [
        ("3\n2\n0 0\n0 1", "Win"),
        (BATTLE, "Lose"),
        ("1\n0\n", "Win"),
        ("0\n0\n", "Lose"),
        ("4000000000\n0\n", "Win"),
        ("3\n1\n0\t \t0\n", "Win"),
        ("3\n1\n0 1\n", "Lose"),
    ],
)
def test_dance_in_the_judges_format(tmp_path, battle, verdict):
    path = tmp_path / "battle"
    path.write_text(battle)
    done = run(path, program=BUILD / "dancebattle")
    assert (done.returncode, done.stdout, done.stderr) == (0, verdict + "\n", "")
    assert answer("dance", stdin=battle) == answer("dance", "-", stdin=battle) == done.stdout


@pytest.mark.parametrize(
    "saved",
    [
        BATTLE.replace("\n", "\r\n").encode(),
        BATTLE.replace("\n", "\r").encode(),
        BATTLE.replace("\n", "\n\n").encode("utf-8-sig"),
        *(BATTLE.encode(form) for form in ["utf-16", "utf-16-le", "utf-16-be", "utf-32"]),
        *(BATTLE.replace(" ", gap).encode() for gap in [",", ";", "\t", "\u00a0", " | "]),
        ("Final \U0001f483, round 2\n# n, m\n" + BATTLE + "// end").encode("utf-16"),
    ],
)
def test_dance_as_people_save_it(saved):
    assert answer("dance", stdin=saved) == "Lose\n"


def test_a_million_turns():
    turns = "".join(f"{move} {move + 1}\n" for move in range(999_999))
    assert answer("dance", stdin=f"1000000\n1000000\n0 0\n{turns}") == "Win\n"


def test_moves_are_judged_for_the_player_who_makes_them():
    assert answer("dance", "--moves", stdin="3 1 0 1") == "Lose\n1 1\tWin\n1 2\tLose\n"
    assert "1 2 (and 997 like it)\tLose" in answer("dance", "--moves", stdin="1000 1 0 1")


def test_dance_explained():
    text = answer("dance", EXAMPLES / "battle.txt", "--explain")
    assert "it is your turn" in text and "You can win by playing 1 1." in text
    assert "call moves 0 and 1 the trap" in text and "Best play: 1 1, " in text


def test_dance_as_json():
    report = json.loads(answer("dance", "--json", "--moves", stdin="3 1 0 1"))
    assert sorted(report.pop("statistics")) == ["nodes", "seconds", "table_bytes", "threads"]
    assert report == {
        "stop_reason": None,
        "schema": 1,
        "game": "dance",
        "verdict": "Lose",
        "verdict_for": "you",
        "to_move": "opponent",
        "method": "kernel",
        "best_move": "1 1",
        "guess": None,
        "moves": [
            {"move": "1 1", "verdict": "Win", "count": 1},
            {"move": "1 2", "verdict": "Lose", "count": 1},
        ],
    }


@pytest.mark.parametrize(
    "operands, verdict",
    [
        (["{1, -1}"], "Win"),
        (["{1, 0, -1}"], "Lose"),
        (["{0, 1, 2}"], "Lose"),
        (["[2, 0, -1]"], "Win"),
        (["1", "-1"], "Win"),
        (["{1,", "-1}"], "Win"),
        (["-1"], "Win"),
        ([EXAMPLES / "levels.txt"], "Lose"),
    ],
)
def test_devu(operands, verdict):
    assert answer("devu", *operands) == verdict + "\n"


def test_devu_explained():
    text = answer("devu", "--explain", EXAMPLES / "levels.txt")
    assert "The walk: 0 -> 3 -> 2 -> 1 -> 1." in text and "cycle 1 -> 1," in text


def test_devu_on_a_long_array():
    exits = [*range(1, 1_000_000), -1]
    assert answer("devu", stdin=json.dumps(exits)) == "Win\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", ""])
@pytest.mark.parametrize(
    "dialogue", [[("ver", "left"), ("hor", "down")], [("hor", "up"), ("HOR", "up")]]
)
def test_zcut_replies_before_more_input_comes(dialogue, ending):
    with start(program=BUILD / "zcut") as player:
        player.stdin.write(BOARD.encode())
        for cut, reply in dialogue:
            player.stdin.write((cut + ending).encode())
            assert select.select([player.stdout], [], [], 60)[0]
            assert player.stdout.readline() == reply.encode() + b"\n"
        assert player.wait(60) == 0


def test_zcut_value_and_explanation():
    assert answer("zcut", "--value", EXAMPLES / "board.txt") == "2\n"
    done = run("zcut", "--explain", stdin=BOARD + "ver\nhor\n")
    assert done.stdout == "left\ndown\n"
    assert done.stderr.startswith("After ver, left secures 2 coins and right secures ")


def test_zcut_counts_a_repeated_field_once():
    done = run("zcut", "--value", stdin="1 2\n1 1\n1 1\n")
    assert done.stdout == "1\n" and "<stdin>:3: a field is listed twice" in done.stderr


def test_zcut_without_its_cuts():
    assert "ends after 0 of 2 cuts" in refusal("zcut", stdin=BOARD)
