"""Runs the built programs as a user would."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("WHOWINS_BUILD", ROOT / "build" / "test"))
WHOWINS = BUILD / "whowins"
EXAMPLES = ROOT / "examples"
OPEN_BATTLE = ROOT / "bench" / "dance" / "n16-01.in"


def run(*arguments, stdin="", program=WHOWINS, timeout=300, **options):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    command = [program, *map(str, arguments)]
    done = subprocess.run(command, input=data, capture_output=True, timeout=timeout, **options)
    done.stdout = done.stdout.decode()
    done.stderr = done.stderr.decode(errors="replace")
    return done


def answer(*arguments, **options):
    done = run(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def refusal(*arguments, **options):
    done = run(*arguments, **options)
    assert (done.returncode, done.stdout) == (2, "")
    return done.stderr


def start(*arguments, program=WHOWINS, **options):
    pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, bufsize=0)
    return subprocess.Popen([program, *map(str, arguments)], **{**pipes, **options})
