"""The README's commands, which build the release in this checkout."""

import urllib.request

from harness import EXAMPLES, ROOT, answer, start

RUN = ROOT / "scripts" / "run"


def test_run_answers_and_then_adds_the_server_to_its_build():
    assert answer("dance", EXAMPLES / "battle.txt", program=RUN, timeout=800) == "Win\n"
    with start("serve", "--port", 0, program=RUN, stderr=None) as server:
        try:
            address = server.stdout.readline().decode().strip()
            assert address.startswith("http://127.0.0.1:")
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"<title>whowins" in direct.open(address, timeout=60).read()
            assert b"/api/position" in direct.open(address + "app.js", timeout=60).read()
        finally:
            server.terminate()
