"""The strong player's moves in its own turn, contracts aside, best first."""

from collections.abc import Iterable, Iterator

from players.ssii import plans, reasons
from players.ssii.outlook import Option, Outlook
from players.ssii.tricks import tricks
from rules.ssii import moves, turn
from rules.ssii.components import BOX, Do, halves
from rules.ssii.state import Phase


def options(me: Outlook) -> Iterator[Option]:
    """For the active player. A later kind of move is weighed only if it is asked for."""
    board = me.board
    if board.phase is Phase.RESTART:
        yield Option(0, moves.Restart(), (reasons.StartsAgain(halves(BOX.starting_cash)),))
    elif board.phase is Phase.DISCARD:
        for name in sorted(me.cards, key=lambda name: round(me.keeping(name), 6)):
            kept = me.keeping(name)
            yield Option(-kept, moves.Discard(name), (reasons.LeastUseful(name, reasons.money(kept)),))
    elif board.phase is Phase.BOOK:
        sites = [site for site in board.sites if not turn.cannot_book(board, site)]
        yield from _gainful(plans.bookings(me, sites))
        yield Option(0, moves.End(), (reasons.NoMoreSites(len(board.appointments(me.seat))),))
    else:
        yield from _gainful(tricks(me, closing=False))
        yield from _gainful(_actions(me))
        yield from _gainful(plans.classes(me))
        yield from _gainful(tricks(me, closing=True))
        yield Option(0, moves.End(), (reasons.NothingPays(board.agenda.actions, len(me.hand)),))


def _actions(me: Outlook) -> Iterator[Option]:
    if actions := me.board.agenda.actions:
        yield from plans.plans(me, actions)
        return
    for name in me.holding(Do.ACTIONS):
        for plan in plans.plans(me, 1):
            yield Option(
                plan.worth - me.cost(name), moves.Play(name), (reasons.GivesAction(), plan.reasons[0])
            )


def _gainful(found: Iterable[Option]) -> list[Option]:
    # Rounded, so that the last bits of a float do not choose between equals.
    gainful = (option for option in found if round(option.worth, 6) > 0)
    return sorted(gainful, key=lambda option: -round(option.worth, 6))
