from collections.abc import Mapping, Sequence
from typing import ClassVar

from render.canvas import Canvas
from render.presenter import Presenter, Scene
from render.rolling_stock_stars import cards, labels, ledger, lessons, order_labels, texts
from render.rolling_stock_stars.art import ACCENT
from render.rolling_stock_stars.board import draw_board
from render.rolling_stock_stars.close_ups.phases import draw_close_up
from render.words import Speller, Words, signed
from rules.contract import ranked
from rules.facts import Event, Move, Seat
from rules.forms import Form, Values
from rules.orders import Order
from rules.rolling_stock_stars import accounts, events
from rules.rolling_stock_stars.components import face
from rules.rolling_stock_stars.state import View


class RollingStockStarsPresenter(Presenter[View]):
    accent = ACCENT
    spellers: ClassVar[Mapping[str, Speller]] = {"company": lambda _, code: str(code)}
    passes = (events.Passed, events.CouldOnlyPass, events.Finished, events.NoDeal, events.NothingToClose)
    pages = (*cards.PAGES, ledger.PAGE)

    def board(self, scene: Scene[View]) -> list[Canvas]:
        return draw_board(scene)

    def close_up(self, scene: Scene[View]) -> Canvas:
        return draw_close_up(scene)

    def board_text(self, scene: Scene[View]) -> list[str]:
        return texts.board_lines(scene)

    def hand_text(self, scene: Scene[View]) -> list[str]:
        words, board, seat = scene.words, scene.view.board, scene.view.seat
        assert seat is not None
        presided = ["🎩 " + texts.corporation_line(words, board, corp) for corp in board.presided(seat)]
        return [texts.player_line(words, board, seat), *presided, *texts.ruin_lines(words, board, seat)]

    def standing(self, scene: Scene[View], seat: Seat) -> str:
        player, worth = scene.view.board.players[seat], accounts.worth(scene.view.board, seat)
        companies = sum(map(face, player.companies))
        return scene.words(
            "text-standing",
            worth=worth,
            cash=player.cash,
            companies=companies,
            shares=worth - player.cash - companies,
        )

    def progress(self, view: View) -> tuple[int, float]:
        assert view.seat is not None
        return view.board.turn, accounts.worth(view.board, view.seat)

    def lessons(self, scene: Scene[View]) -> Mapping[str, str]:
        return lessons.lessons(scene)

    def figures(self, scene: Scene[View]) -> Mapping[str, object]:
        words, board, seat = scene.words, scene.view.board, scene.view.seat
        assert seat is not None
        worths, player = accounts.worths(board), board.players[seat]
        return {
            words("picture-cash"): player.cash,
            words("picture-figure.worth").lower(): worths[seat],
            words("figure-place"): (scene.outcome.ranks if scene.outcome else ranked(worths))[seat],
            **{corp: board.corps[corp].price for corp in player.shares},
        }

    def tell(self, words: Words, event: Event) -> str:
        match event:
            case events.Finished(closing=True):
                return ""  # everyone says it every turn, mostly by a standing order
            case events.Earned(players, corps, foreign):
                earners = [*((words.name(seat), amount) for seat, amount in players.items()), *corps.items()]
                earners.append((words("text-foreigner"), foreign))
                return words("event-earned", amounts=", ".join(f"{who} {signed(n)}" for who, n in earners))
            case events.DividendPaid(totals=totals):
                paid = ", ".join(f"{words.name(seat)} +{total}" for seat, total in totals.items())
                return words.fact(event, paid=paid)
            case events.PriceAdjusted(before=before, after=after):
                return words.fact(
                    event, way="up" if after > before else "down" if after < before else "level"
                )
        return super().tell(words, event)

    def label(self, scene: Scene[View], form: Form[Move], values: Values, picked: Sequence[str]) -> str:
        own = order_labels.label if issubclass(form.kind, Order) else labels.label
        return own(scene, form, values, picked) or super().label(scene, form, values, picked)

    def effect(self, scene: Scene[View], move: Move, events: Sequence[Event]) -> str:
        if isinstance(move, Order):
            return order_labels.effect(scene, move)
        return ", ".join(labels.effect(scene, move, events))

    def warnings(self, scene: Scene[View], move: Move, events: Sequence[Event]) -> list[str]:
        return [*labels.ruin(scene, move, events), *super().warnings(scene, move, events)]
