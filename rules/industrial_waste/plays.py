"""Uses of a card chosen ahead of their turn: which can follow which, and what each would lead to."""

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

from msgspec import msgpack

from rules.facts import Event, Move, Seat, tag
from rules.industrial_waste import cards, events, figures, moves, refusals
from rules.industrial_waste.components import BOX, TRACKS, Card, Track, Zone
from rules.industrial_waste.moves import CARD_OF, NOTHING
from rules.industrial_waste.state import Board

# A rival's card or an auction can clear these before the turn comes.
PASSING = (refusals.TooFewMaterials, refusals.NoRoom, refusals.ShutDown, refusals.NoWaste)
_BOARD = msgpack.Decoder(Board)


class Play(NamedTuple):
    """It includes the warning that was on its button, so that a player accepts only what they saw."""

    move: Move
    card: Card
    zone: Zone | None = None  # the worse zone that the waste enters
    ends: bool = False  # the game
    in_vain: bool = False  # a card kept in the last round

    @property
    def cards(self) -> list[Card]:
        return [self.card, *[Card.ADVISOR] * moves.advised(self.move)]

    @property
    def code(self) -> str:
        """Four of these must fit in a control's id. They are saved in orders."""
        steps = [self.move.track, self.move.second] if isinstance(self.move, moves.Innovate) else []
        marks = [
            *["advisor"] * moves.advised(self.move),
            *["ends"] * self.ends,
            *["vain"] * self.in_vain,
            self.zone or "",
        ]
        return tag(self.move)[:3] + "".join(part[:2] for part in (self.card, *steps, *marks))


def _uses() -> Iterator[Play]:
    """No proposal is among them: its author must come to vote, so it would save no wait."""
    doubled = (moves.Produce, moves.Sell, moves.Grow, moves.Fire, moves.Hire, moves.Recycle)
    found: list[Move] = [kind(advisor) for kind in doubled for advisor in (False, True)]
    found += [moves.Innovate(track) for track in TRACKS]
    found += [moves.Innovate(*pair) for pair in combinations_with_replacement(TRACKS, 2)]
    found += [moves.Transfer(), moves.Negotiate(NOTHING, clean=True), moves.Repay()]
    yield from (Play(move, CARD_OF[type(move)]) for move in found)
    held = [card for card in Card if card is not Card.ALERT]
    yield from (Play(moves.Keep(), card) for card in held)
    yield from (Play(moves.Discard(card), card) for card in held if card is not Card.MATERIALS)


def _with_every_warning(play: Play) -> Iterator[Play]:
    yield play
    if isinstance(play.move, moves.Produce):
        yield from (play._replace(zone=zone) for zone in (Zone.YELLOW, Zone.RED))
    elif isinstance(play.move, moves.Grow):
        yield play._replace(ends=True)
    elif isinstance(play.move, moves.Keep) and play.card is not Card.BRIBERY:
        yield play._replace(in_vain=True)


USES = tuple(_uses())
PLAYS = {play.code: play for use in USES for play in _with_every_warning(use)}


def warned(board: Board, seat: Seat, play: Play) -> Play:
    """The play, with the warning that it calls for in this position."""
    factory, waste = board.factories[seat], board.waste(seat)
    if isinstance(play.move, moves.Produce):
        zone = board.zone(waste + factory.tracks[Track.WASTE])
        return play._replace(zone=None if zone is board.zone(waste) else zone)
    if isinstance(play.move, moves.Grow):
        tops = factory.growth + len(play.cards) >= BOX.most_growth
        return play._replace(ends=tops and not board.reached_top)
    if isinstance(play.move, moves.Keep):
        return play._replace(in_vain=events.Kept(seat, play.card, board.last_round).warns(seat))
    return play


def rehearse(board: Board, seat: Seat, plays: Iterable[Play]) -> tuple[Board, list[Event]]:
    """A copy of the board after these plays, if nobody else moved, and the events of the last."""
    board, happened = _BOARD.decode(msgpack.encode(board)), list[Event]()
    for play in plays:
        if isinstance(play.move, moves.Keep | moves.Discard):
            board.discard(seat, play.card)
            happened = []
        else:
            happened = list(cards.play(board, seat, play.move))
    return board, happened


def on_offer(board: Board, seat: Seat) -> list[Play]:
    """What the seat's next card could be, including what it may become able to do by then."""
    hand = board.factories[seat].cards
    held = [play for play in USES if all(card in hand for card in play.cards)]
    return [warned(board, seat, play) for play in held if _may_come(board, seat, play.move)]


def _may_come(board: Board, seat: Seat, move: Move) -> bool:
    factory = board.factories[seat]
    match move:
        case moves.Keep():
            return len(factory.cards) == 1
        case moves.Grow(advisor=True) if board.options.variant:
            return False
        case moves.Innovate(track, second):
            steps = [track, second]
            return all(factory.tracks[each] > steps.count(each) for each in TRACKS)
    obstacle = figures.obstacle(board, seat, type(move))
    return obstacle is None or isinstance(obstacle, PASSING)
