from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from msgspec.structs import replace

from render.canvas import Canvas
from render.energy.board import draw_board
from render.energy.close_up import draw_close_up
from render.energy.hand import MOST_SHOWN, card_rule, draw_hand
from render.energy.lessons import lessons
from render.energy.shifts import shift_label
from render.presenter import Presenter, Scene, acting
from render.words import Words, capital, signed
from rules.contract import ranked
from rules.energy import facts
from rules.energy.components import BOX, CARDS, TRACK
from rules.energy.state import Nation, View
from rules.facts import Event, Move, Seat
from rules.forms import Form, Values

# The final chart's percentages follow the ranking: all the cash counts for less than one more unit.
UNIT_SHARE, CASH_SHARE = 6, 5


class EnergyPresenter(Presenter[View]):
    accent = 0xF2A33A
    implied = facts.Fluctuate
    passes = (facts.Passed,)

    def board(self, scene: Scene[View]) -> list[Canvas]:
        return [draw_board(scene)]

    def close_up(self, scene: Scene[View]) -> Canvas:
        return draw_close_up(scene)

    def hand(self, scene: Scene[View]) -> Canvas:
        return draw_hand(scene) if scene.view.hand else draw_close_up(scene)

    def board_text(self, scene: Scene[View]) -> list[str]:
        words, board = scene.words, scene.view.board
        prices = ", ".join(
            f"{words.noun('energy', energy)} {price}" for energy, price in board.prices.items()
        )
        lines = [words("text-prices", round=board.round, prices=prices)]
        for seat, nation in enumerate(board.nations):
            space = TRACK[nation.space]
            lines.append(
                words(
                    "text-nation",
                    name=words.name(seat),
                    cash=nation.cash,
                    cards=scene.view.hand_sizes[seat],
                    units=_holdings(words, nation),
                    space=nation.space + 1,
                    on=words.noun("energy", space) if space else words("picture-fluctuation"),
                )
            )
        return lines

    def hand_text(self, scene: Scene[View]) -> list[str]:
        words, view = scene.words, scene.view
        assert view.seat is not None
        nation = view.board.nations[view.seat]
        todo = {
            "units": nation.missing,
            "spare": nation.surplus,
            "cards": len(view.hand),
            "cash": max(0, BOX.goal - nation.cash),
        }
        left = [words(f"text-todo.{what}", count=count) for what, count in todo.items() if count]
        return [*_cards(scene)[MOST_SHOWN:], *([words("text-todo", tasks=words.join(left))] if left else [])]

    def hand_twin(self, scene: Scene[View]) -> list[str]:
        return [*_cards(scene)[:MOST_SHOWN], *self.hand_text(scene), *self.board_text(scene)]

    def standing(self, scene: Scene[View], seat: Seat) -> str:
        nation = scene.view.board.nations[seat]
        cards = scene.view.hand_sizes[seat]
        return scene.words(
            "text-standing", filled=nation.filled, cash=nation.cash, cards=cards, spare=nation.surplus
        )

    def progress(self, view: View) -> tuple[int, float]:
        assert view.seat is not None
        board, nation = view.board, view.board.nations[view.seat]
        complete = nation.cash >= BOX.goal and not (view.hand or nation.missing or nation.surplus)
        if complete and board.winner in (None, view.seat):
            return board.round, 100
        return board.round, UNIT_SHARE * nation.filled + CASH_SHARE * min(nation.cash, BOX.goal) / BOX.goal

    def lessons(self, scene: Scene[View]) -> Mapping[str, str]:
        return lessons(scene)

    def figures(self, scene: Scene[View]) -> Mapping[str, object]:
        assert scene.view.seat is not None
        words, nations = scene.words, scene.view.board.nations
        places = scene.outcome.ranks if scene.outcome else ranked([(n.filled, n.cash) for n in nations])
        return {
            words("text-cash"): nations[scene.view.seat].cash,
            words("figure-place"): places[scene.view.seat],
        }

    def tell(self, words: Words, event: Event) -> str:
        if isinstance(event, facts.PaidOut):
            paid = ", ".join(f"{words.name(seat)}\u00a0+{total}" for seat, total in event.totals.items())
            return words.fact(event, paid=paid)
        if isinstance(event, facts.PriceMoved):
            return capital(words.fact(event, "held" if _held(event) else ""))
        return super().tell(words, event)

    def lines(self, words: Words, events: Sequence[Event]) -> list[str]:
        # A payout already says that the price stays at 10.
        told = [
            event
            for event, then in zip_longest(events, events[1:])
            if not (_held(event) and isinstance(then, facts.PaidOut))
        ]
        return super().lines(words, told)

    def label(self, scene: Scene[View], form: Form[Move], values: Values, picked: Sequence[str]) -> str:
        words = scene.words
        shifts = [
            (shift_label(words, scene.view.board, values[energy], values[points]), {energy, points})
            for energy, points in (("energy", "points"), ("other", "other_points"))
            if values.get(points)
        ]
        if tapped := [label for label, fields in shifts if fields.intersection(picked)]:
            return capital(tapped[-1])
        if form.kind is facts.Fluctuate:
            return capital(words.join(label for label, _ in shifts)) or words("text-fluctuate")
        if form.kind is facts.Play:
            if not picked:
                play = words("text-play", title=words.noun("card", values["card"]))
                both = words.join(label for label, _ in shifts)
                return words("labelled", label=play, value=both) if both else play
            if not CARDS[values["card"]].points:
                return capital(words.noun("energy", values["energy"]))
        return super().label(scene, form, values, picked)

    def effect(self, scene: Scene[View], move: Move, events: Sequence[Event]) -> str:
        """What a price move pays is left to its label, so that each step shows only its own part."""
        words, seat, board = scene.words, acting(scene)[0], scene.view.board
        cash, parts = 0, []
        for event in events:
            if isinstance(event, facts.Bought | facts.Sold):
                cash += -event.total if isinstance(event, facts.Bought) else event.total
            elif isinstance(event, facts.PaidOut) and isinstance(move, facts.Buy):
                # Kept apart, or the cost would not match the price on the dial.
                parts.append(words("text-payout", cash=signed(event.totals[seat])))
            elif isinstance(event, facts.Settled):
                cash += event.cash
                parts += (
                    [f"{signed(event.units)} {words.noun('energy', event.energy)}"] if event.energy else []
                )
            elif isinstance(event, facts.Won) and event.seat == seat:
                parts.append(words("text-wins"))
        if isinstance(move, facts.Buy | facts.Sell):
            before, gain = board.nations[seat], move.units if isinstance(move, facts.Buy) else -move.units
            after = replace(before, units=before.units | {board.market: before.units[board.market] + gain})
            if after.surplus > before.surplus:
                parts.append(words("text-spare", count=after.surplus - before.surplus))
            if after.missing > before.missing:
                parts.append(words("text-unfilled", count=after.missing - before.missing))
        return ", ".join([signed(cash)] * bool(cash) + parts)

    def whole_effect(self, scene: Scene[View], move: Move, events: Sequence[Event]) -> str:
        payouts = [] if isinstance(move, facts.Buy) else [e for e in events if isinstance(e, facts.PaidOut)]
        paid = sum(payout.totals.get(acting(scene)[0], 0) for payout in payouts)
        mine = scene.words("text-shift.mine", cash=paid) if paid else ""
        return ", ".join(filter(None, (mine, self.effect(scene, move, events))))

    def shortcuts(self, view: View) -> Mapping[str, Mapping[str, Any]]:
        return {"card": {str(number): card for number, card in enumerate(view.hand, 1)}}


def _held(event: Event) -> bool:
    return isinstance(event, facts.PriceMoved) and event.before == event.after


def _cards(scene: Scene[View]) -> list[str]:
    words = scene.words
    return [
        words("text-card", number=number, title=words.noun("card", card), rule=card_rule(words, card))
        for number, card in enumerate(scene.view.hand, 1)
    ]


def _holdings(words: Words, nation: Nation) -> str:
    return ", ".join(f"{words.noun('energy', e)} {nation.units[e]}/{size}" for e, size in nation.plan.items())
