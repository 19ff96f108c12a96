"""Runs Graphviz from Python, since the C++ code can start programs only in the whowins command."""

import os
import shutil
import subprocess

from . import _native
from ._errors import InputError


def has_graphviz() -> bool:
    return shutil.which("dot") is not None


def svg_of(dot: str) -> bytes:
    return subprocess.check_output(["dot", "-Tsvg"], input=dot.encode(), timeout=60)


def require_drawable(path: str) -> None:
    if not path.lower().endswith((".svg", ".dot")):
        raise InputError("draw: the file's name must end in .svg or .dot")
    if path.lower().endswith(".svg") and not has_graphviz():
        raise InputError("draw: an .svg picture needs Graphviz; install it, or draw to a .dot file")


def write_picture(path: str, dot: str) -> None:
    is_svg = path.lower().endswith(".svg")
    _native.write_file(os.fsencode(path), svg_of(dot) if is_svg else dot.encode())
