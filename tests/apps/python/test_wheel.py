"""What a wheel holds besides the Python files."""

import re

from harness import BUILD, answer

BUNDLED = "libhunspell", "libpcre2", "libpugixml", "libutf8proc"


def test_the_module_brings_its_libraries_and_their_licences(tmp_path):
    answer("--install", BUILD, "--component", "wheel", "--prefix", tmp_path, program="cmake")
    (module,) = tmp_path.glob("whowins/_native*")
    third_party = tmp_path / "whowins" / "third_party"
    loaded = dict(re.findall(r"(\S+) => (\S+)", answer(module, program="ldd")))
    assert "libc.so.6" in loaded
    for name, path in loaded.items():
        if name.startswith(BUNDLED):
            assert path == str(third_party / name) and not (third_party / name).is_symlink()
    assert (third_party / "NOTICE").exists()
    assert all((third_party / f"{name}.copyright").read_text() for name in BUNDLED)
