"""Reading text files as people save them."""

import codecs
import io
from typing import BinaryIO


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
