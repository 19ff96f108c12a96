"""The installed product, its Debian packages, and other projects that use the library."""

import json
import os
import shutil
import urllib.request

import pytest
from harness import BUILD, ROOT, WHOWINS, answer, run, start

CHOMP = "Win\ncolumn 3, row 2\n"


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    first = tmp_path_factory.mktemp("install") / "first"
    answer("--install", BUILD, "--prefix", first, program="cmake")
    return first.rename(first.with_name("moved"))


def test_every_command_works_from_the_installed_files_alone(prefix, tmp_path):
    def installed(*arguments, name="whowins", **options):
        return answer(*arguments, program=prefix / "bin" / name, cwd=tmp_path, **options)

    for program in (prefix / "bin").iterdir():
        assert str(ROOT).encode() not in program.read_bytes()
    examples = prefix / "share/doc/whowins/examples"
    battle = examples / "battle.txt"
    assert installed("dance", battle, "--proof", "p", "--draw", "d.svg") == "Win\n"
    assert installed("check", battle, "p").startswith("Verified: Win")
    assert installed(battle, name="dancebattle") == installed("devu", "{1, -1}") == "Win\n"
    assert installed("--value", examples / "board.txt", name="zcut") == "2\n"
    assert installed("geography", examples / "bowtie.txt", "--start", "c") == "Lose\n"
    assert installed("words", examples / "elements.txt", "--start", "n") == "Lose\n"
    assert installed("token", examples / "castle.txt", "--start", "gate") == "Win\n"
    assert installed("play", "words", stdin="quit\n") and installed("gen", "devu")
    installed("export", "devu", "devu")
    assert (tmp_path / "devu" / "problem.yaml").exists()
    installed("judge", "devu", "--", prefix / "bin" / "whowins", "devu")

    server = start("serve", "--port", 0, program=prefix / "bin" / "whowins")
    try:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        assert b"<title>whowins" in direct.open(server.stdout.readline().decode().strip()).read()
    finally:
        server.kill()


def test_the_man_page_has_every_option_and_no_warning(prefix):
    page = run("--warnings", "-l", prefix / "share/man/man1/whowins.1", program="man")
    assert page.stderr == ""
    for command in "dance", "words", "judge", "gen":
        options = [word for word in answer(command, "--help").split() if word.startswith("--")]
        assert options and all(option in page.stdout for option in options)


@pytest.mark.parametrize(
    "typed, offered",
    [
        ("whowins ", "geography"),
        ("whowins dance battle.txt --", "--checkpoint"),
        ("whowins words list.txt --rules ", "ko"),
        ("whowins play ", "zcut"),
        ("whowins play token --", "--side"),
        ("whowins export ", "devu"),
        ("whowins export zcut out --to ", "oj"),
    ],
)
def test_both_shells_complete(prefix, typed, offered):
    words = typed.split(" ")
    bash = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _whowins; echo "${COMPREPLY[@]}" """
    zsh = """compadd() { print -r -- "$@" }; words=("$@"); CURRENT=$#; source "$0" """
    for shell, script, file in [
        ("bash", bash, "bash-completion/completions/whowins"),
        ("zsh", zsh, "zsh/vendor-completions/_whowins"),
    ]:
        assert (
            offered in answer("-c", script, prefix / "share" / file, *words, program=shell).split()
        )


def test_the_debian_packages_name_their_dependencies(tmp_path):
    answer("--config", BUILD / "CPackConfig.cmake", "-B", tmp_path, program="cpack")
    (main,), (mpi,) = tmp_path.glob("whowins_*.deb"), tmp_path.glob("whowins-mpi_*.deb")
    needs = answer("-f", main, "Depends", program="dpkg-deb")
    assert "libc6" in needs and "libcpp-httplib" in needs and "mpi" not in needs
    assert "libopenmpi" in answer("-f", mpi, "Depends", program="dpkg-deb")
    answer("-x", main, tmp_path / "root", program="dpkg-deb")
    assert answer("--version", program=tmp_path / "root/usr/bin/whowins") == answer(
        "--version", program=WHOWINS
    )


def test_each_public_header_compiles_alone(prefix):
    headers = list((prefix / "include").rglob("*.hpp"))
    assert len(headers) >= 5
    for header in headers:
        flags = "-std=c++20", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", "-xc++"
        compiler = "mpicxx" if header.name.startswith("mpi") else "g++"
        answer(
            *flags,
            "-DOMPI_SKIP_MPICXX",
            "-I",
            prefix / "include",
            "-",
            stdin=f'#include "{header}"',
            program=compiler,
        )


def build_consumer(folder, *options):
    options += "-GNinja", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"
    answer("-S", ROOT / "tests" / "project" / "consumer", "-B", folder, *options, program="cmake")
    answer("--build", folder, program="cmake")
    assert answer(program=folder / "consumer") == CHOMP
    units = json.loads((folder / "compile_commands.json").read_text())
    (own,) = (unit for unit in units if unit["file"].endswith("chomp.cpp"))
    assert " -W" not in own["command"]
    return units


def test_find_package(prefix, tmp_path):
    build_consumer(tmp_path, f"-DCMAKE_PREFIX_PATH={prefix}")
    assert answer(program=tmp_path / "positions") == answer(program=BUILD / "positions")


def test_fetch_content_brings_the_library_alone(tmp_path):
    origin, folder = tmp_path / "origin", tmp_path / "build"
    for part in "cmake", "include", "src":
        shutil.copytree(ROOT / part, origin / part)
    shutil.copy(ROOT / "CMakeLists.txt", origin)
    identity = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    plain = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    for command in ["init", "-b", "main"], ["add", "."], ["commit", "-m", "Copy"]:
        answer(*identity, *command, program="git", cwd=origin, env=plain)
    units = build_consumer(
        folder, f"-DWHOWINS_URL=file://{origin}", "-DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON"
    )
    assert all("-Werror" not in unit["command"] and "/cli/" not in unit["file"] for unit in units)
    assert "Total Tests: 0" in answer("-N", program="ctest", cwd=folder)
