"""When people are not there: missed deadlines, caretakers, resignations, substitutes and pauses."""

from host.records import Agent, Dm, Newcomer, PauseReason, Player, PlayerClock, Proposal, Status, notices
from host.records.jobs import SendHand
from host.tables.changes import clocks, flow, notifications, orders
from host.tables.changes.change import Change
from rules.facts import Seat

CARETAKER = "casual"
MISSES_TO_CARETAKER, DEADLINES_TO_PAUSE, MOST_FALLBACKS = 2, 3, 200


def miss(change: Change, seat: Seat) -> None:
    """Finish a turn whose time has run out."""
    table, clock = change.table, change.table.players[seat].clock
    turn = clock.turn
    assert turn
    if answer := orders.answers(change).get(seat):
        flow.play_order(change, seat, answer)  # a held order or plan is an answer, not a miss
        return
    if _never_came(change, seat):
        _call_off(change)
        return
    # Clocks that ran side by side are one deadline.
    if turn.start >= table.clock.idle_at or not table.clock.idle:
        table.clock.idle, table.clock.idle_at = table.clock.idle + 1, change.table_time
    if table.clock.idle >= DEADLINES_TO_PAUSE and not table.season:  # whose last day a pause would put off
        pause(change, PauseReason.IDLE)
        return
    clock.misses += 1
    change.announce(notices.Missed(seat))
    for _ in range(MOST_FALLBACKS):
        if clock.turn is not turn or table.status is not Status.RUNNING:
            break
        flow.play(change, seat, change.game.fallback(change.view(seat)), Agent.CLOCK)
    if clock.misses >= MISSES_TO_CARETAKER and table.status is Status.RUNNING:
        hand_over(change, seat)
        _offer_to_strangers(change, seat)


def _never_came(change: Change, seat: Seat) -> bool:
    """Whether a seat's first deadline has passed with no move, at a table that the queue made."""
    table, player, deadline = change.table, change.table.players[seat], change.deadline(seat)
    has_come = player.last_row or player.first_row or player.orders.plan_played
    is_first = not (has_come or player.clock.misses or table.history.leavers)
    return bool(
        table.is_matched and is_first and len(table.people) > 1 and deadline and deadline <= change.now
    )


def _call_off(change: Change) -> None:
    """End a table unrated, to be dealt again without those who never came."""
    table, answers = change.table, orders.answers(change)
    assert table.origin
    table.origin.no_shows = [
        seat for seat in table.people if _never_came(change, seat) and seat not in answers
    ]
    for seat in table.origin.no_shows:
        change.announce(notices.NoShow(table.cite_seat(seat)))
    change.close(Status.ENDED)


def _offer_to_strangers(change: Change, seat: Seat) -> None:
    """Open a seat that its player has left, at a table with no organiser to do it."""
    if change.table.origin and change.table.people:
        change.table.players[seat].offered = True


def hand_over(change: Change, seat: Seat) -> None:
    """Have a caretaker keep a seat until its owner is back."""
    player = change.table.players[seat]
    player.computer, player.away = CARETAKER, True
    player.clock.turn, player.clock.away_since = None, change.uptime
    change.table.note_leaver(player)
    change.announce(notices.Kept(change.table.cite_seat(seat)))
    notifications.owe_news(change, [seat])
    change.show()
    if not change.table.people:
        pause(change, PauseReason.IDLE)


def come_back(change: Change, seat: Seat) -> None:
    table, player = change.table, change.table.players[seat]
    if player.away:
        player.clock, player.notifications.news_due = PlayerClock(), None
        player.computer, player.away, player.offered = None, False, False
        keep_seat(change, seat)
        change.announce(notices.Returned(table.cite_seat(seat)))
        _end_idling(change)


def keep_seat(change: Change, seat: Seat) -> None:
    """Forget that a seat's owner had left it, or that a moderator had taken it from them."""
    history, user_id = change.table.history, change.table.owners[seat]
    history.leavers.pop(user_id, None)
    history.unseated = [user for user in history.unseated if user != user_id]


def resign(change: Change, seat: Seat, notice: notices.Notice | None = None) -> None:
    table, player = change.table, change.table.players[seat]
    table.end_tenure(seat)
    player.computer, player.away, player.orders.standing, player.clock.turn = CARETAKER, False, [], None
    player.orders.plan = None
    table.note_leaver(player)
    flow.withdraw_votes(change, seat)
    change.announce(notice or notices.Resigned(table.cite_seat(seat)))
    if not table.owners:
        change.announce(notices.Deserted())
        change.close(Status.ENDED)
    elif not table.people:
        pause(change, PauseReason.IDLE)
    else:
        _offer_to_strangers(change, seat)
        change.show()


def substitute(change: Change, seat: Seat, newcomer: Newcomer) -> None:
    table, old, old_name = change.table, change.table.players[seat], change.table.cite_seat(seat)
    assert old.user_id
    table.history.former[old.user_id] = seat
    table.note_leaver(old)
    table.end_tenure(seat)
    table.players[seat] = Player(
        newcomer.user_id, newcomer.name, newcomer.username, moves=old.moves, first_row=table.rows
    )
    keep_seat(change, seat)  # it may have been theirs before
    flow.withdraw_votes(change, seat)
    about_seats = (Proposal.CARETAKER, Proposal.NEWCOMER)
    table.votes.open = [v for v in table.votes.open if not (v.proposal in about_seats and v.target == seat)]
    change.announce(notices.Substituted(table.cite_seat(seat), old_name))
    orders.give_defaults(change, seat)
    flow.send_hand(change, seat)
    _end_idling(change)


def _end_idling(change: Change) -> None:
    change.table.clock.idle = 0
    if change.table.pause is PauseReason.IDLE:
        resume(change)
    change.show()


def pause(change: Change, reason: PauseReason) -> None:
    table = change.table
    clocks.stop(change, reason)
    change.announce(notices.TablePaused(reason))
    if reason is not PauseReason.UNREACHABLE:
        change.show(fresh=True)
        notifications.owe_news(change, table.owners if reason is PauseReason.IDLE else ())
    else:
        alert_by_dm(change)


def reachable_by_dm(change: Change) -> list[int]:
    """List the players to tell when a DM is the only way left: all but those who have turned DMs off."""
    users = {user_id: change.user(seat) for seat, user_id in change.table.owners.items()}
    return [user_id for user_id, user in users.items() if user.dm is Dm.ON or user.alert_by_dm]


def alert_by_dm(change: Change) -> None:
    for user_id in reachable_by_dm(change):
        change.enqueue(SendHand(alert=True), user_id)


def resume(change: Change) -> None:
    """End a pause. Turns start afresh, unless the players had voted for it."""
    change.check_not_held()
    table, reason = change.table, change.table.pause
    assert reason
    clocks.restart(change, reason)
    table.clock.idle = 0
    change.announce(notices.Resumed())
    for player in table.players if reason is not PauseReason.VOTED else ():
        player.clock.turn, player.clock.interrupted = None, {}
    clocks.run(change)  # before the votes are counted again, since one may wait on a clock
    change.show(fresh=True)
    for decision in change.awaited:
        notifications.owe_turn(change, decision.seat)
