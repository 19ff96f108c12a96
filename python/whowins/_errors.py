"""The package's exceptions and warnings."""


class InputError(ValueError):
    """An input or an option is invalid. The message gives the place and the cause."""


class MissingFile(InputError, FileNotFoundError):
    """An input file does not exist. Callers may catch it as either base class."""


class MistakeInRules(ValueError):
    """The rules of a game contradict themselves. The message has the moves that show it."""


class Note(UserWarning):
    """A remark on a solve that went ahead, such as that a line was skipped as a title."""


# These lists reach the native module as text with one item per line. Knowing the line of the first
# item, an error's line number can be turned back into an index.
FIRST_LINES = {"<turns>": 3, "<coins>": 2}


def input_error(option: str, file: str, line: int, cause: str) -> InputError:
    """Builds the exception for a C++ InputError. The native module calls this by name."""
    if option:
        place = option.replace("-", "_")
    elif file in FIRST_LINES:
        index = line - FIRST_LINES[file]
        place = f"{file[1:-1]}[{index}]" if index >= 0 else ""
    else:
        place = f"{file}:{line}" if line else file
    return InputError(f"{place}: {cause}" if place else cause)
