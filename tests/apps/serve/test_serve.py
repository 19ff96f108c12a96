"""The guards of the page's server. The page itself is tested in web/tests."""

import http.client
import json
import select
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from harness import BUILD, EXAMPLES, run, start

pytestmark = pytest.mark.skipif(not (BUILD / "whowins-serve").exists(), reason="not built")


@pytest.fixture(scope="module")
def port():
    with start("serve", "--port", 0) as server:
        yield urlsplit(server.stdout.readline().decode()).port
        server.terminate()


def request(port, path="/", body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    headers = {"Content-Type": "application/json", **headers}
    connection.request("GET" if body is None else "POST", path, body, headers)
    response = connection.getresponse()
    return response.status, response.read().decode()


def ask(port, **fields):
    status, lines = request(port, "/api/ask", json.dumps(fields))
    assert status == 200
    return json.loads(lines.splitlines()[-1])


def test_it_listens_on_loopback_only(port):
    rows = [row.split() for row in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    listening = [row[1] for row in rows if row[3] == "0A" and row[1].endswith(f":{port:04X}")]
    assert listening == [f"{socket.htonl(0x7F000001):08X}:{port:04X}"]


def test_foreign_hosts_and_origins_are_refused(port):
    assert request(port)[0] == 200
    assert request(port, Host="example.org")[0] == 403
    assert request(port, "/api/ask", "{}", Origin="http://example.org")[0] == 403
    assert request(port, "/api/ask", "{}", **{"Content-Type": "text/plain"})[0] == 415


def test_no_path_is_read(port):
    assert request(port, str(EXAMPLES / "battle.txt"))[0] == 404
    assert "error" in ask(port, game="dance", input=str(EXAMPLES / "battle.txt"))


def test_a_large_request_is_refused(port):
    status, message = request(port, "/api/ask", " " * (9 << 20))
    assert status == 413 and "8 MB" in message


def test_idle_connections_keep_nobody_waiting(port):
    idle = [socket.create_connection(("127.0.0.1", port)) for _ in range(100)]
    assert request(port)[0] == 200
    # A server that had waited for them would have closed the first by now.
    assert select.select(idle, [], [], 0)[0] == []
    for connection in idle:
        connection.close()


@pytest.mark.parametrize("body", ["", "[", "[]", '{"game": "chess", "input": ""}', '{"game": 1}'])
def test_a_malformed_request_gets_an_error(port, body):
    assert "error" in json.loads(request(port, "/api/ask", body)[1])


def test_an_input_error_has_its_line(port):
    assert ask(port, game="dance", input="3\n2\n0 1\n2 2\n")["error"]["line"] == 4


def test_a_message_names_an_option_by_its_label(port):
    table = "a b 2\nb --third-column 3\n"
    message = ask(port, game="token", input=table)["error"]["message"]
    assert "give “Third column” weight" in message and "give “Format” adjacency" in message
    refused = ask(port, game="token", input="a b", options={"start": "--start"})["error"]
    assert refused["source"] == "options"
    assert refused["message"].startswith("“Start”: the graph has no vertex '--start'")


def test_an_analysis_is_what_the_command_line_prints(port):
    board = EXAMPLES / "castle.txt"
    printed = json.loads(
        run("token", board, "--start", "gate", "--moves", "--explain", "--json").stdout
    )
    served = ask(
        port, game="token", input=board.read_text(), options={"start": "gate"}, want="analysis"
    )["analysis"]
    assert {**served, "statistics": None} == {**printed, "statistics": None}


def test_a_port_in_use_is_reported(port):
    done = run("serve", "--port", port)
    assert done.returncode == 4 and "--port" in done.stderr
