"""What can be done to a table before it starts."""

import secrets
from collections.abc import Sequence
from typing import Any

from msgspec import Raw, json

from host import flow, refusals
from host.hours import MINUTE
from host.records import Named, Pace, Person, Player, Server, Show, Status, Table
from host.sitting import Change, Sitting
from rules.chance import SEED_BYTES, Chance
from rules.facts import Illegal
from rules.forms import File, Values, values_of
from rules.refusals import GameOver

MOST_INVITED = 25
ROLE_PING_GAP = 10 * MINUTE


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def check_open(sitting: Sitting) -> None:
    if sitting.table.status is not Status.LOBBY:
        raise Illegal(refusals.AlreadyStarted() if sitting.table.status is Status.RUNNING else GameOver())


def check_in_charge(sitting: Sitting, person: Person) -> None:
    check_open(sitting)
    if person.id != sitting.table.opener_id and not person.moderator:
        raise Illegal(refusals.NotOpener(sitting.table.opener_name))


def call_for_players(change: Change, server: Server) -> None:
    role = server.lobby_role if change.now - server.lobby_pinged_at >= ROLE_PING_GAP else None
    change.batch.mail(change.table.id, Show(fresh=True, role=role))
    if role:
        change.batch.update_server(change.table.guild_id, lobby_pinged_at=change.now)


def rematch(change: Change, old: Table, barred: Sequence[int], ping: bool) -> None:
    """The same options and computers. The people are invited, and each chooses whether to sit down."""
    table = change.table
    table.options, table.suppliers, table.pace, table.hints = old.options, old.suppliers, old.pace, old.hints
    table.players += [Player(computer=player.computer) for player in old.players if player.user_id is None]
    table.invited = [user for user in old.owners.values() if user != table.opener_id and user not in barred]
    change.show(fresh=True, ping=table.invited if ping else ())


def teach(change: Change, person: Person, options: Values, rivals: int) -> None:
    """Start a learner's game at once, with no clock."""
    table, form = change.table, change.game.options_form
    table.options = Raw(json.encode(form.build(form.filled(options))))
    table.pace, table.hints, table.learnt = Pace.NONE, True, []
    table.players += [Player(computer="casual") for _ in range(rivals)]
    start(change, person)


def join(change: Change, person: Person) -> None:
    check_open(change)
    if person.barred:
        raise Illegal(refusals.Barred())
    if change.table.seat_of(person.id) is not None:
        raise Illegal(refusals.AlreadySeated())
    _seat(change, person, Player(person.id, person.name, person.username))


def add_computer(change: Change, person: Person, level: str) -> None:
    check_in_charge(change, person)
    _seat(change, person, Player(computer=level))


def _seat(change: Change, by: Person, player: Player) -> None:
    table, most = change.table, change.game.seats[-1]
    if len(table.players) == most:
        raise Illegal(refusals.LobbyFull(most))
    table.players.append(player)
    tell_opener = len(table.players) == most and by.id != table.opener_id
    change.show(fresh=tell_opener, ping=[table.opener_id] * tell_opener)


def leave(change: Change, person: Person) -> None:
    check_open(change)
    seat = change.table.seat_of(person.id)
    if seat is None:
        raise Illegal(refusals.NotSeated())
    _unseat(change, seat)


def remove(change: Change, person: Person, who: str) -> None:
    """`who` is a user's id or a computer's level, since seat numbers shift as people leave."""
    check_in_charge(change, person)
    seats = [seat for seat, player in enumerate(change.table.players) if handle(player) == who]
    if not seats:
        raise Illegal(refusals.Stale())
    _unseat(change, seats[-1])


def handle(player: Player) -> str:
    return player.computer or str(player.user_id)


def _unseat(change: Change, seat: int) -> None:
    table = change.table
    gone = table.players.pop(seat)
    if not table.people:
        change.close(Status.ENDED)
        return
    if gone.user_id == table.opener_id:
        heir, table.opener_id = next(iter(table.people.items()))
        table.opener_name = table.players[heir].name
    change.show()


def invite(change: Change, person: Person, user_ids: Sequence[int]) -> None:
    """Each person is pinged once for a lobby, however often they are invited."""
    check_in_charge(change, person)
    table = change.table
    new = [user for user in user_ids if user not in table.invited and table.seat_of(user) is None]
    if len(table.invited) + len(new) > MOST_INVITED:
        raise Illegal(refusals.TooManyInvited(MOST_INVITED))
    table.invited += new
    change.show(fresh=bool(new), ping=new)


def set_option(change: Change, person: Person, name: str, value: Any) -> None:
    check_in_charge(change, person)
    form, table = change.game.options_form, change.table
    options = form.revised(values_of(change.options), name, value)
    table.options = Raw(json.encode(form.build(options)))
    if isinstance(form.domain(name, options), File):
        table.suppliers[name] = Named(person.id, person.name)
    table.suppliers = {option: who for option, who in table.suppliers.items() if options[option]}
    change.show()


def set_pace(change: Change, person: Person, pace: Pace) -> None:
    check_in_charge(change, person)
    change.table.pace = pace
    change.show()


def allow_hints(change: Change, person: Person, allowed: bool) -> None:
    check_in_charge(change, person)
    change.table.hints = allowed
    change.show()


def cancel(change: Change, person: Person) -> None:
    check_in_charge(change, person)
    change.close(Status.ENDED)


def start(change: Change, person: Person) -> None:
    check_in_charge(change, person)
    table = change.table
    table.seed = new_seed()
    chance = Chance(table.seed)
    step = change.game.setup(len(table.players), change.options, chance)
    table.status = Status.RUNNING
    flow.begin(change, step, chance)
