"""The lines of a `.env` file."""

from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from adapters.text import decoded


class EnvFile(NamedTuple):
    values: dict[str, str]
    """By lower-case name. A blank line for a name does not undo an earlier one."""
    unreadable: list[int]
    """The numbers of the lines that are neither a comment nor NAME=value."""

    @classmethod
    def read(cls, file: Path) -> "EnvFile":
        """Empty if there is no such file. Raises `OSError`."""
        found = cls({}, [])
        if not file.is_file():
            return found
        with decoded(file.open("rb")) as text:
            for line in parse_stream(text):
                name = (line.key or "").strip("\u200b\ufeff")
                if line.error or (name and (line.value is None or not name.isidentifier())):
                    source, number = line.original
                    blank = source.removesuffix(source.lstrip())
                    found.unreadable.append(number + blank.count("\n"))
                elif line.value and tidy(line.value):
                    found.values[name.lower()] = line.value
        return found


def tidy(value: str) -> str:
    """Without the spaces and quotes that come with a paste."""
    return value.strip().strip("\"'“”‘’ \u200b")
