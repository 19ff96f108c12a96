"""What the package raises and warns of."""


class InputError(ValueError):
    """An input or an option is at fault. The message gives the place and the cause."""


class MissingFile(InputError, FileNotFoundError):
    """It is bad input, and also what Python's own functions would raise."""


class MistakeInRules(ValueError):
    """The rules of a game contradict themselves. The message has the moves that show it."""


class Note(UserWarning):
    """A remark on a solve that went ahead, such as that a line was skipped as a title."""


# For a list that is passed on as text, with an item a line: the line of its first item.
FIRST_LINES = {"<turns>": 3, "<coins>": 2}


def translated(option: str, file: str, line: int, cause: str) -> InputError:
    """The native module calls this for each of its own errors."""
    if option:
        place = option.replace("-", "_")
    elif file in FIRST_LINES:
        index = line - FIRST_LINES[file]
        place = f"{file[1:-1]}[{index}]" if index >= 0 else ""
    else:
        place = f"{file}:{line}" if line else file
    return InputError(f"{place}: {cause}" if place else cause)
