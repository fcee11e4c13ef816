"""Pictures as palette PNGs."""

import io

from PIL import Image

SAMPLE_STEP, COLOURS = 7, 200


def to_palette(image: Image.Image) -> Image.Image:
    # Choosing colours costs five times as much as matching them, so a sample does the choosing.
    size = image.width // SAMPLE_STEP + 1, image.height // SAMPLE_STEP + 1
    palette = image.resize(size, Image.Resampling.NEAREST).quantize(COLOURS, Image.Quantize.FASTOCTREE)
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


def encode(indexed: Image.Image) -> bytes:
    output = io.BytesIO()
    indexed.save(output, "PNG", compress_level=2)
    return output.getvalue()
