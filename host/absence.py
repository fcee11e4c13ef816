"""When people are not there: missed deadlines, caretakers, substitutes and pauses."""

from host import calls, clocks, flow, notices, orders, refusals
from host.records import Agent, Dm, Pause, Person, Player, Proposal, SendHand, Status, Why
from host.sitting import Change
from rules.facts import Illegal, Seat

CARETAKER = "casual"
MISSES_TO_CARETAKER, DEADLINES_TO_PAUSE, MOST_FALLBACKS = 2, 3, 200


def miss(change: Change, seat: Seat) -> None:
    table, player = change.table, change.table.players[seat]
    clock = player.clock
    assert clock
    if plan := orders.plans(change).get(seat):
        plan.lodged.row = table.rows + 1
        flow.play(change, seat, plan.move, Agent.ORDER)  # a held order is an answer, not a miss
        return
    # Clocks that ran side by side are one deadline.
    if clock.start >= table.idle_at or not table.idle:
        table.idle, table.idle_at = table.idle + 1, change.table_time
    if table.idle >= DEADLINES_TO_PAUSE:
        pause(change, Why.IDLE)
        return
    player.misses += 1
    change.announce(notices.Missed(seat))
    for _ in range(MOST_FALLBACKS):
        if player.clock is not clock or table.status is not Status.RUNNING:
            break
        flow.play(change, seat, change.game.fallback(change.view(seat)), Agent.CLOCK)
    if player.misses >= MISSES_TO_CARETAKER and table.status is Status.RUNNING:
        hand_over(change, seat)


def hand_over(change: Change, seat: Seat) -> None:
    player = change.table.players[seat]
    player.computer, player.away, player.clock = CARETAKER, True, None
    player.away_since = change.now
    change.table.note_leaver(player)
    change.announce(notices.Kept(change.table.cite(player)))
    calls.tell(change, [seat])
    change.show()
    if not change.table.people:
        pause(change, Why.IDLE)


def come_back(change: Change, person: Person) -> None:
    seat, table = change.seat(person), change.table
    player = table.players[seat]
    if player.away:
        player.rested, player.tell_at, player.clock, player.misses = {}, None, None, 0
        player.computer, player.away, player.offered = None, False, False
        table.leavers.pop(person.id, None)
        change.announce(notices.Returned(change.table.cite(player)))
        _wake(change)


def _wake(change: Change) -> None:
    """Someone is at the table again."""
    change.table.idle = 0
    if change.table.pause and change.table.pause.why is Why.IDLE:
        resume(change)
    change.show()


def pause(change: Change, why: Why) -> None:
    table = change.table
    table.pause = Pause(why, table.pause.at if table.pause else change.now)
    change.announce(notices.TablePaused(why))
    if why is not Why.UNREACHABLE:
        change.show(fresh=True)
        calls.tell(change, table.owners if why is Why.IDLE else ())
        return
    # A DM is the only way left to tell them, so only those who have turned DMs off go without.
    for seat, user_id in table.owners.items():
        if change.user(seat).dm is Dm.ON or change.user(seat).alert_by_dm:
            change.batch.mail(table.id, SendHand(alert=True), user_id)


def resume(change: Change) -> None:
    table = change.table
    assert table.pause
    fresh_clocks = table.pause.why is not Why.VOTED
    table.shift, table.pause, table.idle = table.shift + change.now - table.pause.at, None, 0
    change.announce(notices.Resumed())
    for player in table.players if fresh_clocks else ():
        player.clock, player.rested = None, {}
    clocks.run(change)  # before the votes are counted again, since one may wait on a clock
    change.show(fresh=True)
    for decision in change.awaited:
        clocks.extend(change, decision.seat)
        calls.call(change, decision.seat)


def offer(change: Change, person: Person, seat: Seat) -> None:
    """By its owner; by the other players once a computer has it; or by a moderator."""
    change.check_running()
    table, player = change.table, change.table.players[seat]
    mine = table.seat_of(person.id)
    if not (person.moderator or mine == seat or (mine is not None and player.computer)):
        raise Illegal(refusals.NotYoursToOffer())
    if player.user_id is None:
        raise Illegal(refusals.NotAPerson())
    if not player.offered:
        player.offered = True
        change.announce(notices.SeatOffered(change.table.cite(player)))
        change.show(fresh=True)


def withdraw(change: Change, person: Person, seat: Seat) -> None:
    change.check_running()
    if not person.moderator and change.table.seat_of(person.id) != seat:
        raise Illegal(refusals.NotYoursToOffer())
    change.table.players[seat].offered = False
    change.show()


def take_seat(change: Change, person: Person, seat: Seat) -> None:
    change.check_running()
    table, old = change.table, change.table.players[seat]
    if not old.offered:
        raise Illegal(refusals.SeatNotOffered())
    if person.barred:
        raise Illegal(refusals.Barred())
    assert old.user_id
    # Whoever has seen one seat's secrets can never play another.
    seen = table.former | {player.user_id: s for s, player in enumerate(table.players) if player.user_id}
    if table.seat_of(person.id) is not None or seen.get(person.id, seat) != seat:
        raise Illegal(refusals.SecondSeat())
    table.former[old.user_id] = seat
    table.note_leaver(old)
    table.end_tenure(seat)
    table.leavers.pop(person.id, None)
    table.players[seat] = Player(
        person.id, person.name, person.username, moves=old.moves, first_row=table.rows
    )
    flow.withdraw_votes(change, seat)
    table.motions = [m for m in table.motions if (m.proposal, m.target) != (Proposal.CARETAKER, seat)]
    change.announce(notices.Substituted(table.cite(person), table.cite(old)))
    orders.give_defaults(change, seat)
    flow.send_hand(change, seat)
    _wake(change)


def move_table(change: Change, person: Person, guild_id: int, channel_id: int) -> None:
    """A player may move a table that the bot cannot reach; a moderator, any table of the server."""
    change.check_running()
    table = change.table
    lost = table.pause is not None and table.pause.why is Why.UNREACHABLE
    if guild_id != table.guild_id or not (
        person.moderator or (lost and table.seat_of(person.id) is not None)
    ):
        raise Illegal(refusals.NotYoursToMove())
    table.channel_id = channel_id
    change.announce(notices.Moved())
    change.show(fresh=True)
    if lost and table.people:
        resume(change)
    elif lost:
        pause(change, Why.IDLE)
