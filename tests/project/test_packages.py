"""How the scripts install packages, with programs in the place of apt and sudo that only log."""

import os
import pty
import re
import subprocess

import pytest
from harness import ROOT

NEED = f"source {ROOT}/scripts/common.sh && need first second first && cat"
FAKES = {
    "id": "echo 1000",
    "dpkg-query": "exit 1",
    "sudo": 'echo sudo >>"$LOG"; exec "$@"',
    "apt-get": 'echo "apt-get $*" >>"$LOG"',
}


@pytest.fixture
def machine(tmp_path):
    for name, body in FAKES.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    log = tmp_path / "log"
    log.touch()
    return log, {**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}", "LOG": str(log)}


def test_without_a_terminal_it_installs_and_never_removes(machine):
    log, environment = machine
    done = subprocess.run(["bash", "-c", NEED], env=environment, input=b"", capture_output=True)
    assert done.returncode == 0 and b"apt: first second\n" in done.stderr
    (install,) = [line for line in log.read_text().splitlines() if " install " in line]
    assert "--no-remove" in install and install.endswith(" first second")
    assert "--allow" not in install and "--force" not in install


@pytest.mark.parametrize("typed, installs", [("y", True), ("YES", True), ("n", False), ("", False)])
def test_in_a_terminal_it_asks_before_sudo_and_leaves_the_input_alone(machine, typed, installs):
    log, environment = machine
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f"{typed}\n".encode())
    done = subprocess.run(
        ["setsid", "--wait", "bash", "-c", f"exec 2<>{os.ttyname(terminal)}; {NEED}"],
        env=environment,
        input=b"the position",
        stdout=subprocess.PIPE,
        timeout=60,
    )
    assert re.search(b"first second.*sudo", os.read(keyboard, 4096), re.S)
    assert (done.returncode, done.stdout) == ((0, b"the position") if installs else (1, b""))
    assert bool(log.read_text()) == installs


def test_the_first_run_names_no_package_by_its_version():
    command = f'source {ROOT}/scripts/common.sh && echo "${{test_packages[@]}}"'
    packages = subprocess.check_output(["bash", "-c", command], text=True).split()
    assert "g++" in packages and not [name for name in packages if re.search(r"\d\.\d|-\d", name)]
