"""Net worth by turn, as a chart and in words."""

from render.canvas import Canvas
from render.history.chart import chart
from render.names import LETTERS
from render.presenter import Page, Scene
from render.rolling_stock_stars.art import ACCENT
from rules.rolling_stock_stars import accounts
from rules.rolling_stock_stars.events import TurnBegan
from rules.rolling_stock_stars.state import View


def entries(scene: Scene[View]) -> list[tuple[str, tuple[int, ...]]]:
    """At the start of each turn, and now."""
    began = [(str(event.turn), event.worths) for event in scene.events if isinstance(event, TurnBegan)]
    last = scene.words("text-ledger.end" if scene.outcome else "text-ledger.now")
    return [*began, (last, accounts.worths(scene.view.board))]


def text(scene: Scene[View], _: None) -> list[str]:
    words, seats = scene.words, range(len(scene.view.board.players))
    rows = [(words("text-ledger.turn"), [LETTERS[seat] for seat in seats]), *entries(scene)]
    table = [label.ljust(6) + "".join(f"{cell:>5}" for cell in cells) for label, cells in rows]
    key = ", ".join(f"{LETTERS[seat]} {words.name(seat)}" for seat in seats)
    return [words("text-ledger"), key, *(["```", *table, "```"] if words.markdown else table)]


def picture(scene: Scene[View], _: None) -> Canvas:
    points = {turn: list(map(float, worths)) for turn, (_, worths) in enumerate(entries(scene))}
    return chart(scene, points, ACCENT)


PAGE: Page[View] = Page("ledger", text, picture)
