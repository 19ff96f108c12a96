import pytest
from harness import EXAMPLES, OPEN_BATTLE, ROOT, answer, refusal, run

SAMPLES = ROOT / "tests" / "released"
BATTLE = EXAMPLES / "battle.txt"


@pytest.mark.parametrize(
    "game, example, options",
    [
        ("dance", "battle.txt", []),
        ("dance", "../bench/dance/n09-08.in", ["--threads", "3", "--memory", "256K"]),
        ("devu", "levels.txt", []),
        ("zcut", "board.txt", ["--value"]),
        ("geography", "petersen.dot", ["--start", "a", "--played", "A"]),
        ("geography", "petersen.dot", ["--start", "a", "--vertex"]),
        ("geography", "token.txt", ["--start", "porch", "--directed", "--format", "edges"]),
        ("token", "token.txt", ["--start", "hall"]),
        ("words", "countries.txt", ["--played", "united states", "--moves"]),
        ("words", "elements.txt", ["--min-length", "5", "--no-dead-ends", "--rules", "plain"]),
        ("words", "shiritori.txt", ["--start", "ん"]),
    ],
)
def test_a_proof_verifies(tmp_path, game, example, options):
    proof = tmp_path / "proof"
    verdict = answer(game, EXAMPLES / example, *options, "--proof", proof).split("\n")[0]
    assert answer("check", EXAMPLES / example, proof).startswith(f"Verified: {verdict}\nIn ")
    windows = proof.read_text().replace("\n", "\r\n").encode("utf-16")
    assert answer("check", EXAMPLES / example, "-", stdin=windows).startswith("Verified")
    assert [path.name for path in tmp_path.iterdir()] == ["proof"]


def test_stored_proofs_still_verify():
    proofs = list(SAMPLES.glob("*.proof"))
    assert len(proofs) >= 10
    for proof in proofs:
        assert answer("check", SAMPLES / f"{proof.stem[:-2]}.txt", proof).startswith("Verified")


def test_the_worked_proof_of_the_manual():
    proof = (ROOT / "docs/internals/proof-format.md").read_text().split("```")[1]
    assert answer("check", EXAMPLES / "bowtie.txt", "-", stdin=proof).startswith("Verified: Lose")


def test_awkward_names_and_the_claim_in_words(tmp_path):
    graph, proof = 'graph { " a#%\u00a0" -- "b\nclaim Lose" -- c }', tmp_path / "proof"
    position = ["--start", " a#%\u00a0", "--played", "b\nclaim Lose"]
    assert answer("geography", *position, "--proof", proof, stdin=graph) == "Win\n"
    assert answer("check", "-", proof, stdin=graph) == (
        "Verified: Win\nIn <stdin>, read with --format 'dot': "
        "in undirected edge geography from ' a#%\u00a0' "
        "after 'b\\x0aclaim Lose', the player to move wins. "
        "It holds 3 vertices and 2 undirected edges, in the format dot.\n"
    )


def test_the_claim_gives_names_whole_and_unmistakable(tmp_path):
    name, proof = "p" * 100 + "', and", tmp_path / "proof"
    answer("geography", "--start", name, "--proof", proof, stdin=f'graph {{ "{name}" }}')
    assert "p" * 100 + "\\', and', the" in answer(
        "check", "-", proof, stdin=f'graph {{ "{name}" }}'
    )


@pytest.mark.parametrize(
    "words, content, recorded",
    [
        (["geography", "--start", "1"], "3 2\n1 2\n2 3\n", "format contest"),
        (["geography", "--start", "a"], "My graph\na b\nb c\n", "format edges"),
        (["geography", "--start", "a"], "A title\ngraph {\na -- b }\n", "format dot"),
        (["geography", "--start", "0"], "All my graphs\nBw\n", "format graph6"),
        (["token", "--start", "1"], "p edge 2 1\ne 1 2\n", "format dimacs"),
        (["words"], "2\ncat/S\ntiger/S\n", "rules plain\nlayout hunspell"),
        (["words"], "가나\n나다\n", "rules ko\nlayout lines"),
    ],
)
def test_a_proof_records_what_the_reader_guessed(tmp_path, words, content, recorded):
    answer(*words, "--proof", tmp_path / "proof", stdin=content)
    assert f"\n{recorded}\n" in (tmp_path / "proof").read_text()
    assert answer("check", "-", tmp_path / "proof", stdin=content).startswith("Verified")


def test_the_checker_needs_no_hint_from_the_files_name(tmp_path):
    (tmp_path / "list.dic").write_text("cat/S\ntiger\n")
    answer("words", tmp_path / "list.dic", "--proof", tmp_path / "proof")
    assert answer("check", "-", tmp_path / "proof", stdin="cat/S\ntiger\n").startswith("Verified")


@pytest.mark.parametrize("direction, verdict", [(["--directed"], "Win"), ([], "Lose")])
def test_a_count_is_a_number_from_the_reader_to_the_proof(tmp_path, direction, verdict):
    graph, proof = "a b 900000002\nb a 900000000\n", tmp_path / "proof"
    words = "geography", *direction, "--third-column", "count", "--start", "a", "--proof", proof
    assert answer(*words, stdin=graph) == verdict + "\n"
    assert answer("check", "-", proof, stdin=graph).startswith(f"Verified: {verdict}")


def test_a_million_moves_need_a_few_lines(tmp_path):
    answer("dance", "--proof", tmp_path / "proof", stdin="1000000 2 0 0 0 1")
    assert (tmp_path / "proof").read_text().endswith("claim Win\nturn 1 1\nspent\nend\n")


def test_an_array_as_an_argument(tmp_path):
    answer("devu", "{1, -1}", "--proof", tmp_path / "proof")
    assert answer("check", "[1,-1]", tmp_path / "proof").startswith("Verified: Win")


@pytest.mark.parametrize(
    "example, change, cause",
    [
        ("lost-battle.txt", ("", ""), "about another position"),
        ("petersen.dot", ("", ""), "petersen.dot:"),
        ("battle.txt", ("claim Win", "claim Lose"), ":5: 'turn 1 1': the position is claimed"),
        ("battle.txt", ("input", "vertex\ninput"), "the game has no such option"),
        ("battle.txt", ("end", "end of it"), "expected nothing after"),
        ("battle.txt", ("proof 1", "proof 9"), "newer than this program"),
        ("battle.txt", ("whowins-proof", "Win"), "not a whowins proof"),
    ],
)
def test_a_faulty_or_foreign_proof(example, change, cause):
    proof = (EXAMPLES / "battle.proof").read_text().replace(*change)
    done = run("check", EXAMPLES / example, "-", stdin=proof)
    assert (done.returncode, done.stdout) == (1, "") and cause in done.stderr


def test_a_proof_needs_one_position(tmp_path):
    proof = ["--proof", tmp_path / "proof"]
    assert "give --start" in refusal("geography", *proof, stdin="a b\n")
    assert "--all" in refusal("words", "--all", *proof, stdin="ab\n")
    assert "second graph" in refusal("geography", "--start", "0", *proof, stdin="Bw\nBw\n")
    assert answer("geography", "--start", "0", *proof, stdin="Bw\n") == "Bw\tWin\n"


def test_the_users_files_are_safe(tmp_path):
    battle = tmp_path / "battle"
    battle.write_text(BATTLE.read_text())
    assert "is the input" in refusal("dance", battle, "--proof", battle)
    assert "cannot write there" in refusal("dance", battle, "--proof", tmp_path / "no" / "proof")
    done = run("dance", OPEN_BATTLE, "--time-limit", "0.2", "--proof", battle)
    assert done.returncode == 3 and "no proof was written" in done.stderr
    assert battle.read_text() == BATTLE.read_text()
    assert run("dance", battle, "--proof", "/dev/full").returncode == 4


def test_a_misere_proof_is_no_proof_of_normal_play(tmp_path):
    graph, proof = tmp_path / "graph", tmp_path / "proof"
    graph.write_text("a b\nb c\n")
    assert answer("token", graph, "--start", "a", "--misere", "--proof", proof) == "Win\n"
    assert answer("check", graph, proof).startswith("Verified: Win")
    proof.write_text(proof.read_text().replace("misere\n", ""))
    assert run("check", graph, proof).returncode == 1


def test_a_list_whose_words_all_pair_off_has_a_step_for_each_pair(tmp_path):
    letters = [chr(0x4E01 + index) for index in range(2000)]
    (tmp_path / "list").write_text("".join(f"一{each}\n{each}一\n" for each in letters))
    assert answer("words", "list", "--proof", "proof", cwd=tmp_path) == "Lose\n"
    assert len((tmp_path / "proof").read_text().splitlines()) < len(letters) + 20
    assert answer("check", "list", "proof", cwd=tmp_path).startswith("Verified: Lose")
