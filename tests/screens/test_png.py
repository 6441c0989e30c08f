"""The stream is put together by hand, so zlib itself checks its blocks and checksum."""

import zlib
from random import Random

import pytest
from PIL import Image

from bot.screens.pictures import png


@pytest.mark.parametrize("library", [png.zlib, zlib], ids=["installed", "fallback"])
@pytest.mark.parametrize("heights", [[1], [540], [92, 196, 180]])
def test_bands_join_into_one_stream_that_a_strict_decoder_takes(library, heights, monkeypatch):
    monkeypatch.setattr(png, "zlib", library)
    random = Random(1)
    bands = [[random.randbytes(8) * 90 for _ in range(height)] for height in heights]
    images = [Image.frombytes("L", (720, len(rows)), b"".join(rows)) for rows in bands]
    file = png.encode([png.compress(image) for image in images])
    start = file.index(b"IDAT") + 4
    stream = file[start : start + int.from_bytes(file[start - 8 : start - 4])]
    assert zlib.decompress(stream) == b"".join(b"\0" + row for rows in bands for row in rows)
