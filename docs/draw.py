"""Draws the manual's pictures again: `make pictures`. The screenshot needs Chromium."""

import re
import tempfile
from pathlib import Path

from players.match import play_out
from render.history.chart import chart, course
from render.names import Name
from render.presenter import RECENT_MOVES
from render.registry import PRESENTERS
from rules.chance import Chance
from tests.browser.sandbox import sandbox

FOLDER = Path(__file__).parent / "pictures"
NAMES = [Name(f"Robot {letter}") for letter in "ABCD"]
CHARTED = "ssii"


def draw_boards() -> None:
    for game_id, presenter in PRESENTERS.items():
        game, words = presenter.game, presenter.words("en", NAMES)
        turns = play_out(game, ["casual"] * len(NAMES), game.options_form.kind(), Chance.named("manual").seed)
        steps = [turn.step for turn in turns]
        past = steps[: len(steps) * 3 // 5]
        scene = presenter.scene(past[-1].state, None, words, [step.events for step in past[-RECENT_MOVES:]])
        (FOLDER / f"{game_id}.png").write_bytes(presenter.board(scene.drawn)[0].png())
        if game_id == CHARTED:
            points = course(presenter, [step.state for step in steps], len(NAMES))
            ending = presenter.scene(steps[-1].state, None, words).drawn
            (FOLDER / "chart.png").write_bytes(chart(ending, points, presenter.accent).png())


def take_screenshot() -> None:
    with tempfile.TemporaryDirectory() as home, sandbox(home, size=(420, 900), scale=2) as phone:
        phone.new_game("Le Jeu de l’Énergie")
        for _ in range(2):
            phone.press("Add a computer")
        phone.press("Start")
        for turn in range(30):
            phone.page.wait_for_timeout(1000)  # the computers' replies come with the next tick
            if turn > 6 and phone.button("Buy 2").count():
                break
            phone.press(re.compile("^(Roll|Buy 1|Pass)|→"))
        # Fit the window to the last message, so that no line is cut.
        message, around = phone.timeline.locator("article").last, phone.page.locator("#channel-timeline")
        more = message.bounding_box()["height"] - around.bounding_box()["height"]
        phone.page.set_viewport_size({"width": 420, "height": round(900 + more) + 2})
        phone.page.wait_for_timeout(1500)
        phone.page.mouse.move(0, 0)
        phone.page.evaluate("document.activeElement.blur()")
        phone.page.screenshot(path=FOLDER / "sandbox.png")


if __name__ == "__main__":
    draw_boards()
    take_screenshot()
