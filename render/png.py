"""A picture as a palette PNG. Encoding was most of a move's cost, so each step takes the quick way."""

import io
import struct

from isal import isal_zlib
from PIL import Image
from PIL.PngImagePlugin import putchunk

SAMPLE_STEP, COLOURS = 4, 200


def encode(image: Image.Image) -> bytes:
    # Choosing colours costs five times as much as matching them, so a sample does the choosing.
    size = image.width // SAMPLE_STEP + 1, image.height // SAMPLE_STEP + 1
    palette = image.resize(size, Image.Resampling.NEAREST).quantize(COLOURS, Image.Quantize.FASTOCTREE)
    indexed = image.quantize(palette=palette, dither=Image.Dither.NONE)
    # ISA-L deflates six times as fast as Pillow's own writer. Each row starts with a 0, for no filter.
    rows = indexed.crop((-1, 0, *image.size)).tobytes()
    output = io.BytesIO()
    output.write(b"\x89PNG\r\n\x1a\n")
    putchunk(output, b"IHDR", struct.pack(">IIBBBBB", *image.size, 8, 3, 0, 0, 0))
    putchunk(output, b"PLTE", bytes(indexed.getpalette() or ()))
    putchunk(output, b"IDAT", isal_zlib.compress(rows, 2))
    putchunk(output, b"IEND")
    return output.getvalue()
