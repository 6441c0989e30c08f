"""Reading text files as people save them, and printing in any code page."""

import codecs
import io
import json
from typing import TextIO

IN_ASCII = dict(zip("♦♣♥♠−–—×·∙•◀‹▶›✓✗⚠🏆“”‘’∕", "DCHS---x|.-<<>>*x!*\"\"''/", strict=True))
IN_ASCII["…"] = "..."


def decoded(source: io.BufferedReader) -> io.TextIOWrapper:
    """UTF-8 or Windows' UTF-16, with or without a byte-order mark, and any line ending."""
    return io.TextIOWrapper(source, json.detect_encoding(source.peek(4)[:4]), errors="replace")


def keep_legible(stream: TextIO) -> None:
    """What the stream's code page lacks is spelled in ASCII, or else escaped. Nothing is lost."""
    codecs.register_error("spell", _spell)
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="spell")


def _spell(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(str.maketrans(IN_ASCII))
    return lacking.encode("ascii", "backslashreplace").decode(), error.end
