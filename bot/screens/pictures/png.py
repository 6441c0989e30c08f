"""Write a PNG, compressed by ISA-L in 0.3 ms. Pillow's writer takes 1 ms or more at any level."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.screens.pictures.palette import PALETTE

try:
    from isal import isal_zlib as zlib
except ImportError:  # It has no wheel for rarer processors.
    import zlib  # type: ignore[no-redef]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3
_ZLIB_HEADER, _EMPTY_LAST_BLOCK = b"\x78\x01", b"\x03\x00"
_ADLER_MODULUS = 65521
_STRIP_BYTES = 60_000
"""Larger buffers come fresh from the system each time, which costs more than compressing them."""


class Band(NamedTuple):
    """Whole rows, compressed on their own, so that they can go into any picture of that width."""

    width: int
    height: int
    deflated: bytes
    checksum: int


def compress(indices: Image.Image) -> Band:
    """From a byte for each pixel."""
    width, height = indices.size
    packer = zlib.compressobj(1, zlib.DEFLATED, -zlib.MAX_WBITS)
    rows, packed, checksum = _STRIP_BYTES // (width + 1), [], 1
    for top in range(0, height, rows):
        # Each row must start with its filter. Cropping from outside adds a zero, which means none.
        strip = indices.crop((-1, top, width, min(top + rows, height))).tobytes()
        packed.append(packer.compress(strip))
        checksum = zlib.adler32(strip, checksum)
    return Band(width, height, b"".join([*packed, packer.flush(zlib.Z_SYNC_FLUSH)]), checksum)


def encode(bands: Sequence[Band]) -> bytes:
    """From top to bottom."""
    size = bands[0].width, sum(band.height for band in bands)
    stream = (_ZLIB_HEADER, *(band.deflated for band in bands), _EMPTY_LAST_BLOCK, _adler32(bands))
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBBxxx", *size, _BIT_DEPTH, _INDEXED_COLOUR)),
        _chunk(b"PLTE", PALETTE),
        _chunk(b"IDAT", b"".join(stream)),
        _chunk(b"IEND", b""),
    )
    return _SIGNATURE + b"".join(chunks)


def _adler32(bands: Sequence[Band]) -> bytes:
    """The checksum of all their rows, from each band's own (RFC 1950 defines the two sums)."""
    low, high = 1, 0
    for band in bands:
        band_high, band_low = divmod(band.checksum, 1 << 16)
        high += band_high + (low - 1) * (band.width + 1) * band.height
        low += band_low - 1
    return struct.pack(">HH", high % _ADLER_MODULUS, low % _ADLER_MODULUS)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
