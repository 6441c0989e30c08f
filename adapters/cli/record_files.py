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
_OVERSIZED = "(stands in for a line over the limit, which is never held)"

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[\[\]{}]')


def records(source: TextIO, *, by_line: bool = False) -> Iterator[object]:
    """Each parsed record, or a `BadRecord` in its place. Memory stays within the size limit."""
    lines = _lines(source)
    first = next(lines, "")
    if not first:
        yield BadRecord("there is no record here")
        return
    if by_line or first is _OVERSIZED or _nesting(first)[0] <= 0:
        yield _parse(first)
        yield from map(_parse, lines)
        return

    # The first line leaves a bracket open, so records span lines, or that one was cut short.
    pending, size, depth = [first], _size(first), _nesting(first)[0]
    for line in lines:
        if len(pending) == 1 and _cut_short(pending[0], line):
            yield _parse(pending.pop())
            size = depth = 0
        pending.append(line)
        size += _size(line)
        depth += _nesting(line)[0]
        if size > MAX_BYTES or line is _OVERSIZED:
            yield BadRecord(_TOO_LARGE)
            return
        if depth <= 0:
            yield _parse("".join(pending))
            pending, size, depth = [], 0, 0
    if pending:
        yield _parse("".join(pending))


def _cut_short(line: str, following: str) -> bool:
    """Whether a compact record ends unclosed, with the next one on the line after it."""
    return line.startswith('{"') and following.startswith('{"version"')


def _lines(source: TextIO) -> Iterator[str]:
    """The lines that are not blank."""
    while line := source.readline(MAX_BYTES + 2):
        if _size(line.rstrip("\n")) > MAX_BYTES:
            yield _OVERSIZED
            skipped = 0
            while line and not line.endswith("\n"):
                line = source.readline(65536)
                skipped += len(line)
                if skipped > MAX_SKIPPED:
                    return
        elif line.strip(" \t\n\ufeff\x1a\0"):
            # Files joined with `cat` keep each one's byte-order mark.
            yield line.lstrip("\ufeff")


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))


def _nesting(text: str) -> tuple[int, int]:
    """How many brackets are open at the end, and at most."""
    depth = deepest = 0
    for found in _STRING_OR_BRACKET.finditer(text):
        depth += (found[0] in ("[", "{")) - (found[0] in ("]", "}"))
        deepest = max(deepest, depth)
    return depth, deepest


def _parse(text: str) -> object:
    if text is _OVERSIZED:
        return BadRecord(_TOO_LARGE)
    if _nesting(text)[1] > MAX_DEPTH:
        return BadRecord(f"a record may nest at most {MAX_DEPTH} levels deep")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        return BadRecord(f"not JSON: {error.msg} (line {error.lineno}, column {error.colno})")
    except BadRecord as error:
        return error
    except ValueError:
        return BadRecord("a number is too long")


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        raise BadRecord("a key appears twice in one object")
    return found
