"""Encodings, gzip, Hunspell's affix files, and suggestions."""

import gzip

import pytest
from harness import EXAMPLES, answer, refusal


@pytest.mark.parametrize(
    "game, text, options, result",
    [
        ("dance", "Bataille d'été\n3 2 0 0 0 1", [], "Win"),
        ("devu", "# été\n{1, -1}", [], "Win"),
        ("zcut", "# été\n1 1\n1 1", ["--value"], "1"),
        ("geography", "é a", ["--start", "é"], "Win"),
        ("token", "a é", ["--start", "é"], "Lose"),
        ("words", "œuf\nfer", ["--start", "o"], "Lose"),
    ],
)
@pytest.mark.parametrize("encoding", ["CP1252", "UTF-16BE", "UTF-32"])
def test_every_reader_takes_an_encoding_and_gzip(game, text, options, result, encoding, tmp_path):
    data = text.encode(encoding)
    (tmp_path / "in").write_bytes(gzip.compress(data[:5]) + gzip.compress(data[5:]))
    proof = tmp_path / "proof"
    assert (
        answer(game, tmp_path / "in", *options, "--encoding", encoding, "--proof", proof)
        == result + "\n"
    )
    assert answer("check", tmp_path / "in", proof).startswith("Verified: " + result)


@pytest.mark.parametrize(
    "encoding, name", [("latin1", "é"), ("euc-kr", "끝"), ("shift_jis", "尻"), ("utf-8", "é")]
)
def test_an_encoding_goes_by_iconvs_name(encoding, name):
    data = f"{name} a".encode(encoding)
    assert answer("geography", "--encoding", encoding, "--start", name, stdin=data) == "Win\n"


@pytest.mark.parametrize("encoding", ["8859_1", "ANSI_X3.4-1968", "SHIFT_JISX0213"])
def test_iconvs_own_names_keep_their_underscores(encoding):
    assert answer("geography", "--encoding", encoding, "--start", "a", stdin="a b") == "Win\n"


def test_faults_of_encoding_are_named():
    assert "iconv -l" in refusal("words", "--encoding", "runes", stdin="cat")
    assert ":2: is not text in CP949" in refusal(
        "words", "--encoding", "CP949", stdin=b"a\n\xff\xff"
    )
    assert "cut short" in refusal("words", stdin=gzip.compress(b"cat\ntiger\n")[:-9])


def test_the_affix_file_names_the_encoding_and_the_stems_that_are_no_words(tmp_path):
    (tmp_path / "w.dic").write_bytes("3\nкот\nтелев/n\nтигр/!\n".encode("koi8-r"))
    (tmp_path / "w.aff").write_text("SET KOI8-R\nNEEDAFFIX n\nFORBIDDENWORD !\n")
    assert (
        answer("words", tmp_path / "w.dic", "--moves", "--proof", tmp_path / "p")
        == "Win\nкот\tWin\n"
    )
    assert answer("check", tmp_path / "w.dic", tmp_path / "p").startswith("Verified")


def test_near_names_are_suggested():
    assert "did you mean 'Russia'?" in refusal(
        "words", EXAMPLES / "countries.txt", "--played", "Rusia"
    )
    assert answer("words", "--played", "がらす", stdin="ガラス\nスイカ") == "Win\n"
    assert "did you mean 'Lyon'?" in refusal("token", "--start", "lyon", stdin="Paris Lyon")


def test_padding_after_gzip_is_no_input():
    assert answer("devu", stdin=gzip.compress(b"{1, -1}") + bytes(512)) == "Win\n"


@pytest.mark.parametrize("name", ["path.graph", "path.metis"])
def test_metis_is_known_by_its_extension(name, tmp_path):
    (tmp_path / name).write_text("3 2\n2\n1 3\n2\n")
    assert answer("geography", tmp_path / name) == "1\tLose\n2\tWin\n3\tLose\n"


def test_a_vertex_is_named_by_its_id_or_its_label():
    graph = 'graph { 1 [label="end"]; 2 [label="middle"]; 3 [label="end"]; 1 -- 2 -- 3 }'
    for name in "2", "middle":
        assert answer("geography", "--start", name, stdin=graph) == "Win\n"
    assert "end" in refusal("geography", "--start", "end", stdin=graph)
