"""Leaving a seat in a running game, coming back to it, and taking it over."""

from host import refusals
from host.access import Person, Right
from host.records import Newcomer, notices
from host.tables.changes import absence, votes
from host.tables.changes.change import LoadedTable
from host.tables.manager import TableManager
from rules.facts import Illegal, Seat


def offerable(loaded: LoadedTable) -> list[Seat]:
    """List the seats that the asker may offer: their own and those left to a computer. A moderator, any."""
    actor = loaded.asker
    return [
        seat
        for seat, player in enumerate(loaded.table.players)
        if player.user_id and (actor.moderator or seat == actor.seat or player.computer)
    ]


def _check_seat(loaded: LoadedTable, seat: Seat) -> None:
    loaded.check_running()
    if seat not in range(len(loaded.table.players)):
        raise Illegal(refusals.Stale())
    if loaded.table.players[seat].user_id is None:
        raise Illegal(refusals.NotAPerson())


class Seats:
    def __init__(self, tables: TableManager) -> None:
        self._tables = tables

    async def resign(self, table_id: int, person: Person) -> None:
        async with self._tables.change_as(table_id, person, Right.OWN_SEAT) as change:
            absence.resign(change, change.seat)

    async def come_back(self, table_id: int, person: Person) -> None:
        async with self._tables.change_as(table_id, person, Right.PLAY) as change:
            absence.come_back(change, change.seat)

    async def offer(self, table_id: int, person: Person, seat: Seat) -> None:
        """Open a seat to a volunteer."""
        async with self._tables.change_as(table_id, person, Right.GOVERN) as change:
            _check_seat(change, seat)
            if seat not in offerable(change):
                raise Illegal(refusals.NotYoursToOffer())
            if not (player := change.table.players[seat]).offered:
                if seat != change.asker.seat and not player.computer:
                    votes.note_moderation(change, unseated=seat)
                player.offered = True
                change.announce(notices.SeatOffered(change.table.cite_seat(seat)))
                change.show(fresh=True)

    async def withdraw_offer(self, table_id: int, person: Person, seat: Seat) -> None:
        async with self._tables.change_as(table_id, person, Right.GOVERN) as change:
            _check_seat(change, seat)
            if not change.asker.moderator and change.asker.seat != seat:
                raise Illegal(refusals.NotYoursToOffer())
            change.table.players[seat].offered = False
            if seat in change.table.people:
                absence.keep_seat(change, seat)
            change.show()

    async def take(self, table_id: int, person: Person, seat: Seat) -> bool:
        """Take over a seat that is on offer. False if the table must consent first."""
        async with self._tables.change_as(table_id, person, Right.JOIN) as change:
            _check_seat(change, seat)
            table = change.table
            if not table.players[seat].offered:
                raise Illegal(refusals.SeatNotOffered())
            # Whoever has seen one seat's secrets can never play another.
            seen = table.history.former | {p.user_id: s for s, p in enumerate(table.players) if p.user_id}
            if change.asker.seat is not None or seen.get(person.id, seat) != seat:
                raise Illegal(refusals.SecondSeat())
            if person.id in await self._tables.store.seasons.rivals(table.season):
                raise Illegal(refusals.SameDivision())
            newcomer = Newcomer(person.id, person.name, person.username)
            # Any stranger could be someone who has erased their data, and only the players can tell.
            if person.id not in seen and any(user < 0 and other != seat for user, other in seen.items()):
                votes.ask_for_seat(change, seat, newcomer)
                return False
            absence.substitute(change, seat, newcomer)
            return True
