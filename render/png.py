"""Pictures as palette PNGs."""

import struct

from isal import isal_zlib
from PIL import Image

SAMPLE_STEP, COLOURS = 4, 200
SIGNATURE, DEPTH, INDEXED, NO_FILTER = b"\x89PNG\r\n\x1a\n", 8, 3, b"\0"


def to_palette(image: Image.Image) -> Image.Image:
    # Choosing colours costs five times as much as matching them, so a sample does the choosing.
    size = image.width // SAMPLE_STEP + 1, image.height // SAMPLE_STEP + 1
    palette = image.resize(size, Image.Resampling.NEAREST).quantize(COLOURS, Image.Quantize.FASTOCTREE)
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


def encode(indexed: Image.Image) -> bytes:
    """ISA-L makes a file as small as `Image.save` does at its fastest, in a third of the time."""
    # Each row starts with the number of its filter: a zero, which pads the row before.
    rows = NO_FILTER + memoryview(indexed.tobytes("raw", "P", indexed.width + 1))[:-1]
    chunks = {
        b"IHDR": struct.pack(">2I2B3x", *indexed.size, DEPTH, INDEXED),
        b"PLTE": bytes(indexed.getpalette() or ()),
        b"IDAT": isal_zlib.compress(rows, 2),
        b"IEND": b"",
    }
    return SIGNATURE + b"".join(
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", isal_zlib.crc32(kind + body))
        for kind, body in chunks.items()
    )
