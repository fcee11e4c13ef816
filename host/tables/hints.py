"""A hint for an awaited player. It is worked out from their view, outside any lock."""

import logging
from dataclasses import replace

from host import refusals
from host.access import Right
from host.jobs.workers import Worker
from host.tables.changes.change import LoadedTable
from host.tables.computers import own_chance, think
from players.advice import Hint, advise
from rules.chance import Chance
from rules.facts import Illegal, Move, Refused, Seat

log = logging.getLogger(__name__)


class Hints:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker

    async def ask(self, loaded: LoadedTable) -> Hint:
        """Suggest the strong computer's move to the asker."""
        loaded.asker.require(Right.PLAY)
        if not loaded.table.hints:
            raise Illegal(refusals.NoHints())
        if not loaded.waits_for(loaded.asker.person.id):
            raise Illegal(refusals.NothingToHint())
        return await hint_for(self._worker, loaded, loaded.seat)


async def hint_for(worker: Worker, loaded: LoadedTable, seat: Seat) -> Hint:
    """Find a hint whose moves are legal. If `strong` fails, it is `casual`'s move, with no reasons."""

    def try_out(move: Move) -> None:
        loaded.game.play(loaded.state, seat, move, Chance.named("trial"))

    try:
        hint = await worker.run(advise, loaded.game.id, "strong", loaded.view(seat), own_chance(loaded, seat))
        try_out(hint.move)
    except Exception:
        log.exception("Table %s: the strong player gave no hint", loaded.table.id)
        return Hint(await think(worker, loaded, seat, "casual"))
    try:
        if hint.next_best:
            try_out(hint.next_best)
    except Refused:
        log.exception("Table %s: the hint's next best move is not legal", loaded.table.id)
        return replace(hint, next_best=None)
    return hint
