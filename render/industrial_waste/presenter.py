"""Views carry everyone's cash, since it can be counted. This is where it is kept out of public sight."""

from collections.abc import Mapping, Sequence

from render.canvas import Canvas
from render.house import short_names
from render.industrial_waste import alt_text, orders
from render.industrial_waste.board import draw_board
from render.industrial_waste.close_up import draw_close_up
from render.industrial_waste.hand import draw_hand
from render.industrial_waste.lessons import lessons
from render.presenter import Presenter, Scene, acting
from render.words import Words, capital, figure
from rules.facts import Event, Move, Seat
from rules.forms import Form, Values
from rules.industrial_waste import events, figures, moves
from rules.industrial_waste.auctions import lots_are_auctioned
from rules.industrial_waste.components import BOX, Rule, Track
from rules.industrial_waste.moves import NOTHING
from rules.industrial_waste.state import Board, View
from rules.orders import Order


class IndustrialWastePresenter(Presenter[View]):
    accent = 0xA8503A
    passes = (events.Passed,)
    spellers = orders.SPELLERS

    def board(self, scene: Scene[View]) -> list[Canvas]:
        return [draw_board(scene)]

    def close_up(self, scene: Scene[View]) -> Canvas:
        return draw_close_up(scene)

    def hand(self, scene: Scene[View]) -> Canvas:
        return draw_hand(scene)

    def board_text(self, scene: Scene[View]) -> list[str]:
        return alt_text.board_text(scene)

    def hand_text(self, scene: Scene[View]) -> list[str]:
        return alt_text.hand_text(scene)

    def hand_twin(self, scene: Scene[View]) -> list[str]:
        return alt_text.hand_twin(scene)

    def standing(self, scene: Scene[View], seat: Seat) -> str:
        return alt_text.standing(scene, seat)

    def progress(self, view: View) -> tuple[int, float]:
        assert view.seat is not None
        return view.board.round, view.board.factories[view.seat].score.total

    def lessons(self, scene: Scene[View]) -> Mapping[str, str]:
        return lessons(scene)

    def figures(self, scene: Scene[View]) -> Mapping[str, object]:
        """With no place among the others, which would tell of their cash."""
        board, seat = scene.view.board, scene.view.seat
        assert seat is not None
        factory = board.factories[seat]
        own = {
            "cash": factory.cash,
            "growth": factory.growth,
            "waste": board.waste(seat),
            "score": figure(factory.score.total),
        }
        return {scene.words(f"text-figure.{name}"): value for name, value in own.items()}

    def tell(self, words: Words, event: Event) -> str:
        if isinstance(event, events.WagesPaid):
            paid = (
                f"{words.name(seat)} {words('money', amount=due)}" for seat, due in enumerate(event.wages)
            )
            return words.fact(event, paid=", ".join(paid))
        return super().tell(words, event)

    def label(self, scene: Scene[View], form: Form[Move], values: Values, picked: Sequence[str]) -> str:
        words, board = scene.words, scene.view.board
        if issubclass(form.kind, Order):
            return orders.label(scene, form, values, picked)
        if form.blocked or (not picked and not values.keys() >= form.fields.keys()):
            return words("text-bid-more") if form.kind is moves.Bid else capital(words(f"move-{form.verb}"))
        match form.kind:
            case moves.Take:
                lot = alt_text.lot(words, board, values["lot"])
                return words("text-auction-lot", lot=lot) if lots_are_auctioned(board) else lot
            case moves.Raise:
                assert board.auction
                return words("move-bid.label", amount=board.auction.bid + 1)
            case moves.Keep:
                return words("text-keep", card=words.noun("card", board.factories[board.active].cards[0]))
            case moves.Innovate:
                return _innovation(words, board, values, picked)
            case moves.Negotiate:
                return _negotiation(words, values, picked)
        return words(f"move-{form.verb}.label", **words.args(form.kind, values))

    def effect(self, scene: Scene[View], move: Move, preview: Sequence[Event]) -> str:
        words, view, seat = scene.words, scene.view, acting(scene)[0]
        parts, needs = [super().effect(scene, move, preview)], view.board.factories[seat].tracks[Track.STAFF]
        for event in preview:
            if isinstance(event, events.BoughtMaterials) and event.seller == seat:
                parts.append(words("text-sold", amount=event.cost))
            elif isinstance(event, events.BoughtMaterials) and event.seat != seat and not event.cost:
                parts.append(words("text-unopposed", name=short_names(words.plain).name(event.seat)))
            elif isinstance(event, events.Restaffed) and event.staff < needs:
                parts.append(words("text-understaffed"))
        own_cash = view.board.factories[seat].cash if view.seat == seat else None
        if own_cash is not None and figures.outlay(seat, preview) > own_cash:
            parts.append(words("text-on-credit"))
        return ", ".join(filter(None, parts))

    def warnings(self, scene: Scene[View], move: Move, preview: Sequence[Event]) -> list[str]:
        words, board, seat = scene.words, scene.view.board, acting(scene)[0]
        found = super().warnings(scene, move, preview)
        factory, cost = board.factories[seat], figures.outlay(seat, preview)
        wages = figures.wages_at_stake(board, seat, move, preview)
        if debt := BOX.loan * figures.loans_needed(factory, cost):
            key = "text-would-borrow" + (".bid" if isinstance(move, moves.Bid | moves.Raise) else "")
            found.append(words(key, cost=cost, cash=factory.cash, debt=debt))
        elif figures.endangers_wages(board, seat, cost):
            found.append(words("text-would-be-short", left=factory.cash - cost, wages=factory.staff))
        elif factory.cash < wages:
            key = "text-would-be-short" + (".hire" if isinstance(move, moves.Hire) else ".idle")
            found.append(words(key, left=factory.cash, wages=wages))
        return found

    def asks_in_public(self, scene: Scene[View], move: Move, preview: Sequence[Event]) -> bool:
        """To ask only those who are short would tell the channel who is."""
        board, seat = scene.view.board, acting(scene)[0]
        at_stake = figures.outlay(seat, preview) or figures.wages_at_stake(board, seat, move, preview)
        return bool(at_stake and not board.options.open_cash) or super().asks_in_public(scene, move, preview)


def _innovation(words: Words, board: Board, values: Values, picked: Sequence[str]) -> str:
    second, now = values.get("second"), board.factories[board.active].tracks[values["track"]]
    if second is None:
        key = "begun"
    elif second != NOTHING:
        key = "advised"
    else:
        key = "alone" if list(picked) == ["second"] else "single"
    return words(f"text-innovate.{key}", now=now, then=now - 1, **words.args(moves.Innovate, values))


def _negotiation(words: Words, values: Values, picked: Sequence[str]) -> str:
    """What the tap decides: a rule with its gist, then whether to clean up as well."""
    args, parts = words.args(moves.Negotiate, values), []
    if "repealed" in picked or (not picked and values.get("repealed")):
        parts.append(words("text-negotiate.repeal", **args))
    elif values["rule"] == Rule.REPEAL and "rule" in picked:
        parts.append(args["rule_gist"])
    elif "rule" in picked or not picked:
        parts.append(
            words("text-negotiate.nothing" if values["rule"] == NOTHING else "text-negotiate", **args)
        )
    if "clean" in picked:
        parts.append(words("text-negotiate.clean", **args))
    return capital(", ".join(parts))
