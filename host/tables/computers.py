"""A computer's move. It is worked out from one view."""

import logging
from typing import Any

from host.jobs.workers import Worker
from host.tables.changes.change import LoadedTable
from players.registry import decide
from rules.chance import Chance
from rules.contract import AnyGame
from rules.facts import Move, Seat

log = logging.getLogger(__name__)


def own_chance(loaded: LoadedTable, seat: Seat) -> Chance:
    """Named by public facts, so that neither a secret move nor an undo changes what the computer does."""
    key = min((d for d in loaded.awaited if d.seat == seat), key=lambda decision: decision.blocking).key
    return Chance(loaded.table.seed).fork("player", seat, key, loaded.table.players[seat].moves)


async def think(worker: Worker, loaded: LoadedTable, seat: Seat, level: str) -> Move:
    """Find a legal move at a real table. Call it outside the table's lock."""
    table = loaded.table
    if table.players[seat].user_id and table.players[seat].computer:
        level = "caretaker"
    key = min((d for d in loaded.awaited if d.seat == seat), key=lambda decision: decision.blocking).key
    # Named by public facts, so that neither a secret move nor an undo changes what the computer does.
    chance = Chance(table.seed).fork("player", seat, key, table.players[seat].moves)
    return await choose(worker, table.id, loaded.game, loaded.state, seat, level, chance)


async def choose(
    worker: Worker, table_id: int, game: AnyGame, state: Any, seat: Seat, level: str, chance: Chance
) -> Move:
    """Find a legal move. `casual` stands in for a level that fails, and the fallback for `casual`."""
    view = game.view(state, seat)
    for tried in dict.fromkeys([level, "casual"]):
        question = (game.id, tried, view, Chance(chance.seed))
        try:
            move = await worker.run(decide, *question) if tried == "strong" else decide(*question)
            game.play(state, seat, move, Chance.named("trial"))
        except Exception:
            log.exception("Table %s: the %s player failed", table_id, tried)
        else:
            return move
    return game.fallback(view)
