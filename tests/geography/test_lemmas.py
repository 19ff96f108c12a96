"""Word lists that need the search that learns ranges of counts."""

import json
import random
import re
import shutil

import pytest
from harness import ROOT, answer, refusal, run

SAMPLES = ROOT / "tests" / "released"


def word_list(folder, seed, letters=12):
    """Up to nine words for each of some pairs of letters, in one direction."""
    choice, words = random.Random(seed), []
    for pair in ([i, j] for i in range(letters) for j in range(i)):
        if choice.random() < 0.6:
            first, last = (chr(ord("a") + end) for end in choice.sample(pair, 2))
            words += [first + "z" * (copy + 1) + last for copy in range(choice.randint(1, 9))]
    (folder / "words").write_text("\n".join(words))
    return folder / "words"


def nodes(done):
    return int(re.search(r"(\d+) nodes", done.stderr)[1])


@pytest.mark.parametrize("seed, options", [(7, ["--threads", 1]), (18, ["--memory", "4M"])])
def test_the_verdict_has_a_proof(tmp_path, seed, options):
    words, proof = word_list(tmp_path, seed), tmp_path / "proof"
    verdict = answer("words", words, "--start", "a", "--proof", proof, *options)
    assert "\nranges\n" in proof.read_text()
    assert answer("check", words, proof).startswith("Verified: " + verdict)


def test_a_checkpoint_keeps_the_lemmas(tmp_path):
    words, saved, proof = word_list(tmp_path, 12), tmp_path / "saved", tmp_path / "proof"
    command = "words", words, "--start", "a", "--threads", 1, "--stats", "--checkpoint", saved
    first, again = run(*command), run(*command)
    assert first.stdout == again.stdout == "Lose\n" and 10 * nodes(again) < nodes(first)
    answer(*command, "--proof", proof)
    assert answer("check", words, proof).startswith("Verified: Lose")


def test_the_samples_of_format_2_open(tmp_path):
    words = SAMPLES / "letters.txt"
    saved = shutil.copy(SAMPLES / "letters-2.checkpoint", tmp_path)
    command = "words", words, "--start", "a", "--threads", 1, "--stats"
    resumed = run(*command, "--checkpoint", saved)
    assert resumed.stdout == "Lose\n" and nodes(resumed) < nodes(run(*command)) / 2


@pytest.mark.parametrize(
    "line", ["lost 0 0 1 9999 0 1", "won 0 0 1 0 2 1", "won 0 0 1 0 1 1 0 1 1", "won 0 0 1 0 1"]
)
def test_an_impossible_lemma_is_refused(tmp_path, line):
    whole = (SAMPLES / "letters-2.checkpoint").read_text()
    (saved := tmp_path / "saved").write_text(whole.replace("checksum", line + "\nchecksum"))
    message = refusal("words", SAMPLES / "letters.txt", "--start", "a", "--checkpoint", saved)
    assert f"{saved}:{whole.count(chr(10))}: the checkpoint is damaged" in message
    assert "checksum" not in message


def test_open_moves_are_ranked_and_the_guess_comes_first(tmp_path):
    command = "words", word_list(tmp_path, 3, 26), "--start", "a", "--moves", "--json"
    done = run(*command, "--time-limit", 1)
    report = json.loads(done.stdout)
    assert all(("rank" in row) == (row["verdict"] == "Unknown") for row in report["moves"])
    ranks = {row["move"]: row["rank"] for row in report["moves"] if "rank" in row}
    assert set(ranks.values()) == set(range(1, len({move[-1] for move in ranks}) + 1))
    assert ranks[report["guess"]] == 1
    assert f"the most promising first: {report['guess']}" in done.stderr
