"""The README's commands, in a copy of the checkout that has built nothing."""

import shutil
import urllib.request

from harness import EXAMPLES, ROOT, answer, start

QUICK_BUILD = """
set(CMAKE_CXX_FLAGS_RELEASE -O0 CACHE STRING "")
set(CMAKE_UNITY_BUILD ON CACHE BOOL "")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "")
"""


def test_run_answers_and_then_adds_the_server_to_its_build(tmp_path, monkeypatch):
    untracked = shutil.ignore_patterns(".git", "build", "node_modules")
    run = shutil.copytree(ROOT, tmp_path / "checkout", ignore=untracked) / "scripts" / "run"
    (tmp_path / "quick.cmake").write_text(QUICK_BUILD)
    monkeypatch.setenv("CMAKE_TOOLCHAIN_FILE", str(tmp_path / "quick.cmake"))

    assert answer("dance", EXAMPLES / "battle.txt", program=run, timeout=800) == "Win\n"
    with start("serve", "--port", 0, program=run, stderr=None) as server:
        try:
            address = server.stdout.readline().decode().strip()
            assert address.startswith("http://127.0.0.1:")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"<title>whowins" in direct.open(address, timeout=60).read()
            assert b"/api/ask" in direct.open(address + "app.js", timeout=60).read()
        finally:
            server.terminate()
