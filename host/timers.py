"""What happens when a timer falls due. It is deleted in the transaction that acts on it."""

import logging
from typing import TYPE_CHECKING

from host.records import COMPUTER, Timer
from host.sitting import Sitting
from players.registry import player
from rules.chance import Chance
from rules.facts import Move

if TYPE_CHECKING:
    from host.tables import Host

RETRY = 10 * 60
log = logging.getLogger(__name__)


async def fire(host: "Host", table_id: int, timer: Timer) -> None:
    try:
        seen = await host.load(table_id)
        # Worked out before taking the lock, so that thinking never holds up a person's move.
        move = _think(seen, timer) if timer.kind == COMPUTER and _stands(seen, timer) else None
        async with host.change(table_id) as change:
            if change.table.rows != seen.table.rows:
                return
            if move is not None:
                change.play(timer.seat, move)
                return
            change.batch.drop_timers(table_id, timer.seat, timer.key)
            if _stands(change, timer):
                change.show(fresh=True, ping=[change.table.people[timer.seat]])
    except Exception:
        log.exception("Table %s: the %s timer of seat %s failed", table_id, timer.kind, timer.seat)
        timer.due = host.clock() + RETRY
        await host.write(lambda batch: batch.set_timer(table_id, timer))


def _stands(sitting: Sitting, timer: Timer) -> bool:
    asked = any((decision.seat, decision.key) == (timer.seat, timer.key) for decision in sitting.awaited)
    by_computer = timer.seat not in sitting.table.people
    return asked and timer.undos == sitting.table.undos and by_computer == (timer.kind == COMPUTER)


def _think(sitting: Sitting, timer: Timer) -> Move:
    table, game = sitting.table, sitting.game
    view, level = game.view(sitting.state, timer.seat), table.players[timer.seat].computer
    assert level
    # Named by public facts, so that nobody's secret move can change what the computer does.
    whim = Chance(table.seed).fork("player", timer.seat, timer.key, table.players[timer.seat].moves)
    try:
        move = player(game.id, level)(game, view, whim)
        game.play(sitting.state, timer.seat, move, Chance.named("trial"))
    except Exception:
        log.exception("Table %s: the %s player failed, and plays the fallback", table.id, level)
        return game.fallback(view)
    return move
