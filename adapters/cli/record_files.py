"""Finding the records in a file: one or several, each compact or pretty-printed."""

import json
import re
from collections.abc import Iterator
from typing import TextIO

from bot.game import BadRecord

MAX_BYTES = 5_000_000
MAX_DEPTH = 32
MAX_SKIPPED = 40 * MAX_BYTES
"""A line that is longer still is taken to be endless, and nothing after it is read."""

_TOO_LARGE = "a record may be at most 5 MB"
_TOO_DEEP = f"a record may nest at most {MAX_DEPTH} levels deep"
_OVERSIZED = "(stands in for a line over the limit, which is never held)\n"
# Files joined with `cat` keep each one's byte-order mark.
_BLANK = " \t\n\ufeff\x1a\0"
_NEXT_RECORD = re.compile(r"\n(?=[^\s\]}])|\Z")


def records(source: TextIO, *, by_line: bool = False) -> Iterator[object]:
    """Each parsed record, or a `BadRecord` in its place. Memory stays within the size limit."""
    lines = _lines(source)
    found = (_decode(line, alone=True)[0] for line in lines) if by_line else _in_turn(lines)
    yield next(found, BadRecord("there is no record here"))
    yield from found


def _in_turn(lines: Iterator[str]) -> Iterator[object]:
    text = ""
    while text := text.lstrip(_BLANK) or next(lines, "").lstrip(_BLANK):
        record, end = _decode(text)
        if isinstance(record, BadRecord) and end == len(text):  # It goes on over more lines.
            text = _filled(text, lines)
            record, end = _decode(text)
        if len(text[:end].encode()) > MAX_BYTES:
            yield BadRecord(_TOO_LARGE)
            return
        yield record
        # What is no record spoils only its line, and those that are indented below it.
        text = text[end if isinstance(record, dict) else next(_NEXT_RECORD.finditer(text)).end() :]


def _filled(text: str, lines: Iterator[str]) -> str:
    parts, size = [text], len(text)
    while size <= MAX_BYTES and (line := next(lines, "")):
        parts.append(line)
        size += len(line)
    return "".join(parts)


def _lines(source: TextIO) -> Iterator[str]:
    """The lines that are not blank."""
    while line := source.readline(MAX_BYTES + 2):
        if len(line.rstrip("\n").encode()) > MAX_BYTES:
            yield _OVERSIZED
            skipped = 0
            while line and not line.endswith("\n"):
                line = source.readline(65536)
                skipped += len(line)
                if skipped > MAX_SKIPPED:
                    return
        elif line.strip(_BLANK):
            yield line.lstrip("\ufeff")


def _decode(text: str, *, alone: bool = False) -> tuple[object, int]:
    """The value that the text begins with, and how much of it was read."""
    if text.startswith(_OVERSIZED):
        return BadRecord(_TOO_LARGE), 0
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    try:
        value, end = (decoder.decode(text), len(text)) if alone else decoder.raw_decode(text)
        return value if _fits(value, MAX_DEPTH) else BadRecord(_TOO_DEEP), end
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        return BadRecord(f"not JSON: {error.msg} ({where})"), error.pos
    except RecursionError:
        return BadRecord(_TOO_DEEP), 0
    except ValueError as error:
        return error if isinstance(error, BadRecord) else BadRecord("a number is too long"), 0


def _fits(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    inner = value.values() if isinstance(value, dict) else value
    return levels > 0 and all(_fits(each, levels - 1) for each in inner)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        raise BadRecord("a key appears twice in one object")
    return found
