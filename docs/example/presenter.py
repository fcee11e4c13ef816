from collections.abc import Mapping

from docs.example.game import TRICKS, Played, View
from render import house
from render.canvas import Box, Canvas
from render.presenter import Presenter, Scene
from rules.facts import Seat

FELT, DARK, PAPER = "#1E6B52", "#123F31", "#FBF6E9"


class RunnerUpPresenter(Presenter[View]):
    accent = 0x1E6B52

    def board(self, scene: Scene[View]) -> list[Canvas]:
        canvas = self.tricks(scene)
        house.footer(canvas, scene, DARK, None, self.last_move(scene))
        return [canvas]

    def close_up(self, scene: Scene[View]) -> Canvas:
        canvas = self.tricks(scene)
        canvas.text((600, 1050), self.last_move(scene), 44, PAPER, align="centre", width=1150)
        return canvas

    def last_move(self, scene: Scene[View]) -> str:
        return " ".join(self.lines(house.short_names(scene.words), scene.last[-1:]))

    def tricks(self, scene: Scene[View]) -> Canvas:
        words, board = scene.words, scene.view.board
        last = next((event for event in scene.last if isinstance(event, Played)), None)
        canvas = Canvas(1100, FELT)
        caption = words("picture-trick", trick=self.progress(scene.view)[0], tricks=TRICKS)
        house.header(canvas, words("game-title"), caption, DARK, PAPER)
        for seat, row in enumerate(board.played):
            y = 110 + 900 * (seat + 0.5) / len(board.played)
            canvas.put(house.seat_badge(seat, 72), (60, y - 36), "seat")
            canvas.text((112, y - 36), words.name(seat), 40, PAPER, width=270)
            canvas.text((28, y + 48), self.standing(scene, seat), 56, PAPER, "Black")
            for trick in range(TRICKS):
                box = Box.at(400 + 158 * trick, y - 100, 140, 200)
                draw_card(canvas, box, row[trick] if trick < len(row) else None)
                if last and row[trick : trick + 1] == [last.card]:
                    house.stitch(canvas, box.grown(6))
        return canvas

    def hand(self, scene: Scene[View]) -> Canvas | None:
        words, board, canvas = scene.words, scene.view.board, Canvas(780, FELT)
        house.header(
            canvas, words("picture-your-cards"), self.standing(scene, scene.view.seat or 0), DARK, PAPER
        )
        for index, card in enumerate(scene.view.hand):
            draw_card(canvas, Box.at(40 + 228 * index, 440, 208, 300), card)
        # The panel has no other picture, so this one also shows the trick being played.
        for seat, row in enumerate(board.played):
            canvas.put(house.seat_badge(seat, 64), (144 + 228 * seat, 146), "seat")
            draw_card(canvas, Box.at(74 + 228 * seat, 192, 140, 200), next(iter(row[board.done :]), None))
        return canvas if scene.view.hand else None

    def board_text(self, scene: Scene[View]) -> list[str]:
        return [
            f"{scene.words.name(seat)} ({self.standing(scene, seat)}) {scene.words.join(map(str, row))}"
            for seat, row in enumerate(scene.view.board.played)
        ]

    def hand_text(self, scene: Scene[View]) -> list[str]:
        cards = scene.words.join(map(str, scene.view.hand))
        return [scene.words("text-hand", cards=cards)] if cards else []

    def standing(self, scene: Scene[View], seat: Seat) -> str:
        return scene.words("text-points", points=scene.view.board.scores[seat])

    def progress(self, view: View) -> tuple[int, float]:
        return min(view.board.done + 1, TRICKS), view.board.scores[view.seat or 0]

    def lessons(self, scene: Scene[View]) -> Mapping[str, str]:
        return {"goal": scene.words("lesson-goal")}


def draw_card(canvas: Canvas, box: Box, card: int | None) -> None:
    canvas.rect(box, PAPER if card else DARK, house.CORNER)
    canvas.text(box.centre, str(card or ""), box.width * 3 // 5, house.INK, "Black", "centre")
