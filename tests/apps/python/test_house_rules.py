"""Each house rule of word chain, against bare minimax on a plain statement of the rule."""

import functools
import random
import re

import pytest
import whowins

pytestmark = pytest.mark.filterwarnings("ignore::whowins.Note")
HANGUL = "력녁역라나아사"
STANDARD = {"력": "역", "녁": "역", "라": "나"}
EXTENDED = {"력": "녁역", "녁": "역", "라": "나아", "나": "아"}
CLASSES = str.maketrans("력녁라나", "역역아아")
UNVOICED = str.maketrans("がじ", "かし")
SYLLABLES = ["か", "が", "し", "じ", "しゃ", "や", "あ", "い"]

# The letters, the options, and whether the second word may follow the first.
RULES = [
    ("abc", {"reverse": True}, lambda a, b: a[0] == b[-1]),
    ("ab", {"overlap": 2}, lambda a, b: a[-2:] == b[:2]),
    ("ab", {"overlap": 2, "reverse": True}, lambda a, b: a[:2] == b[-2:]),
    (HANGUL, {}, lambda a, b: b[0] in (a[-1], STANDARD.get(a[-1]))),
    (HANGUL, {"sound_change": "none"}, lambda a, b: a[-1] == b[0]),
    (HANGUL, {"sound_change": "forced"}, lambda a, b: STANDARD.get(a[-1], a[-1]) == b[0]),
    (HANGUL, {"sound_change": "extended"}, lambda a, b: b[0] in a[-1] + EXTENDED.get(a[-1], "")),
    (
        HANGUL,
        {"sound_change": "both-ways"},
        lambda a, b: a.translate(CLASSES)[-1] == b.translate(CLASSES)[0],
    ),
    (
        "かがしじ",
        {"voicing": "ignore"},
        lambda a, b: a.translate(UNVOICED)[-1] == b.translate(UNVOICED)[0],
    ),
    (SYLLABLES, {"small_kana": "skip"}, lambda a, b: a.rstrip("ゃ")[-1] == b[0]),
    (
        SYLLABLES,
        {"small_kana": "join"},
        lambda a, b: re.findall(".ゃ?", a)[-1] == re.findall(".ゃ?", b)[0],
    ),
    (
        ["かー", "しー", "あ", "い"],
        {"long_vowel": "vowel"},
        lambda a, b: a.replace("かー", "あ").replace("しー", "い")[-1] == b[0],
    ),
]


def verdicts_of_moves(words, follows, said):
    @functools.cache
    def options(last, left):
        legal = [word for word in left if last is None or follows(last, word)]
        return {w: "Lose" if "Win" in options(w, left - {w}).values() else "Win" for w in legal}

    return options(said[-1] if said else None, frozenset(words) - set(said))


@pytest.mark.parametrize("dead_ends", [None, "no_dead_ends", "no_dead_ends_repeated"])
@pytest.mark.parametrize("letters, options, follows", RULES)
def test_a_rule_agrees_with_minimax_and_is_proved(letters, options, follows, dead_ends, tmp_path):
    rng = random.Random(1)
    options = {**options, dead_ends: True} if dead_ends else options
    for _ in range(25):
        words = sorted({"".join(rng.choices(letters, k=rng.randint(2, 4))) for _ in range(10)})
        kept = words
        for _ in range({None: 0, "no_dead_ends": 1}.get(dead_ends, len(words))):
            kept = [a for a in kept if any(follows(a, b) for b in kept)]
        for said in [[], [rng.choice(kept)]] if kept else []:
            expected = verdicts_of_moves(kept, follows, said)
            proof = {"proof": tmp_path / "p"} if said else {}
            result = whowins.words(words, played=said, moves=True, explain=True, **options, **proof)
            assert {word: move.verdict for word, move in result.moves.items()} == expected, words
            assert result.verdict == ("Win" if "Win" in expected.values() else "Lose")
            assert result.verdict == "Lose" or expected[result.best_move] == "Win"
            assert not said or whowins.check(words, tmp_path / "p").result == result.verdict


def test_filters_and_files_of_words(tmp_path):
    words = ["sun", "nap", "net", "Nile", "pass", "tops", "névé"]

    def moves(**options):
        return list(whowins.words(words, moves=True, **options).moves)

    assert moves(max_length=3) == ["sun", "nap", "net"]
    assert moves(match=r"^\p{Ll}{4}$") == ["pass", "tops", "névé"]
    (tmp_path / "said").write_text("# so far\r\nSUN\r\nnap\r\npass\r\n")
    assert moves(played_file=tmp_path / "said") == []
    assert moves(exclude=tmp_path / "said", start="n", proof=tmp_path / "p") == [
        "net",
        "Nile",
        "névé",
    ]
    (tmp_path / "said").unlink()
    assert "without 'SUN', 'nap', 'pass'" in whowins.check(words, tmp_path / "p").message
    with pytest.raises(ValueError, match="^match: missing closing"):
        moves(match="(")


@pytest.mark.parametrize("encoding", ["utf-8", "cp949"])
def test_a_file_of_words_need_not_share_the_encoding_of_the_list(encoding, tmp_path):
    (tmp_path / "list").write_text("과일\n과자\n", encoding="cp949")
    (tmp_path / "gone").write_text("과일\n", encoding=encoding)
    left = whowins.words(tmp_path / "list", encoding="CP949", exclude=tmp_path / "gone", moves=True)
    assert list(left.moves) == ["과자"]


@pytest.mark.parametrize("columns", [("first", "last"), (2, 3)])
def test_a_table_gives_the_ends(columns, tmp_path):
    (tmp_path / "t.csv").write_text(
        "word,first,last\n一心一意,yi,yi\n异想天开,Yi,kai\n一心一意,yi,yi\n开门见山,kai,shan\n"
    )
    options = {"start_column": columns[0], "end_column": columns[1], "proof": tmp_path / "p"}
    result = whowins.words(tmp_path / "t.csv", "yi", explain=True, **options)
    assert result.line == ["一心一意", "异想天开", "开门见山"]
    assert whowins.check(tmp_path / "t.csv", tmp_path / "p").result == "Win"
