"""Reading text files as people save them, and printing in any code page."""

import codecs
import io
from typing import BinaryIO, TextIO

_IN_ASCII = str.maketrans("♦♣♥♠−–—×…·“”‘’", "DCHS---x..\"\"''")


def decoded(source: BinaryIO) -> io.TextIOWrapper:
    """UTF-8 or Windows' UTF-16, with or without a byte-order mark, and any line ending."""
    buffered = source if isinstance(source, io.BufferedReader) else io.BufferedReader(source)  # type: ignore[type-var]
    start = buffered.peek(2)[:2]
    if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        encoding = "utf-16"
    elif len(start) == 2 and start.count(0) == 1:
        encoding = "utf-16-le" if start[0] else "utf-16-be"
    else:
        encoding = "utf-8-sig"
    return io.TextIOWrapper(buffered, encoding, errors="replace")


def keep_legible(stream: TextIO) -> None:
    """What the stream's code page lacks is spelled in ASCII, or else escaped. Nothing is lost."""
    codecs.register_error("spell", _spell)
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="spell")


def _spell(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_IN_ASCII)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end
