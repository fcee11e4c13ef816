"""The frame around every picture of a rehearsal, so that none can be taken for the real game."""

from render.canvas import Box, Canvas
from render.house import WHITE
from render.painting import Paint

COLOUR = 0x6B35C8
BANNER, BORDER = 124, 30


def framed(paint: Paint, title: str, caption: str) -> list[Canvas]:
    sheets = paint()
    return [
        _frame(each, title, caption) for each in (sheets if isinstance(sheets, list) else [sheets]) if each
    ]


def _frame(sheet: Canvas, title: str, caption: str) -> Canvas:
    width, height = sheet.image.width + 2 * BORDER, sheet.image.height + BANNER + BORDER
    canvas = Canvas(height, f"#{COLOUR:06X}", width)
    canvas.lay(sheet, BORDER, BANNER)
    canvas.outline(Box(0, 0, width, height).grown(-10), WHITE, 9, 12, dash=30)
    middle, right = BANNER // 2 + 6, width - 2 * BORDER
    named = canvas.text((2 * BORDER, middle), title, 68, WHITE, "Black")
    canvas.text((right, middle), caption, 52, WHITE, align="right", width=right - named.right - BORDER)
    return canvas
