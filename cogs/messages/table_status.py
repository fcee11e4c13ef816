"""The table message's lines and buttons about the table itself: pauses, votes, caretakers and free seats."""

from cogs.messages.community.seasons import table_lines
from cogs.runtime.message import Item, Style, button
from cogs.runtime.table_view import TableView
from host.records import Proposal, Vote
from host.tables.changes import idling
from render.names import normalise
from rules.facts import Seat

MOST_BUTTONS, MOST_NAMED = 8, 3


def status_parts(view: TableView) -> tuple[list[str], list[Item]]:
    """Make the lines and the buttons. In private, the buttons are only those that the reader can press."""
    table, words, seat = view.table, view.words, view.seat
    lines, buttons = table_lines(view), list[Item]()
    if table.pause:
        lines.append(words("table-paused", why=str(table.pause)))
        if ends := idling.ends_at(view.loaded):
            lines[-1] += " " + words("table-paused-ends", at=f"<t:{int(ends)}:R>")
        if not table.pause.is_hold and all(vote.proposal is not Proposal.RESUME for vote in table.votes.open):
            buttons.append(button(words("button-resume"), view.control("resume"), Style.success))
    if stops := idling.stops_at(view.loaded):
        lines.append(words("table-idle.lesson" if table.learning else "table-idle", at=f"<t:{int(stops)}:R>"))
    away = [other for other, player in enumerate(table.players) if player.away]
    if away:
        lines.append(words("table-kept", who=words.join(_holder(view, other) for other in away)))
    if seat in away or (away and seat is None):
        buttons.append(button(words("button-come-back"), view.control("return"), Style.success))
    for other, player in enumerate(table.players):
        if player.offered and seat is None:
            label = words("button-take-seat", name=_holder(view, other, plain=True))
            buttons.append(button(label, view.control("seat", other), Style.primary))
    for vote in table.votes.open:
        lines.append(_vote_line(view, vote))
        if seat is None or (seat in vote.voters and seat not in vote.yes):
            label = words("button-agree", proposal=str(vote.proposal), other=_target(view, vote, plain=True))
            buttons.append(button(label, view.control("agree", vote.id), Style.primary))
        if seat in vote.yes or (vote.proposal.is_unanimous and (seat is None or seat in vote.voters)):
            label = words("button-unvote" if seat in vote.yes else "button-refuse")
            buttons.append(button(label, view.control("refuse", vote.id)))
    if seat is not None and not view.may_play:
        return [*lines, words("panel-barred")], []
    return lines, buttons[:MOST_BUTTONS]


def _holder(view: TableView, seat: Seat, plain: bool = False) -> str:
    """Name the person whose seat it is, even while a computer plays it."""
    player = view.table.players[seat]
    if player.user_id and player.user_id > 0:
        return view.person(player.user_id, player.name, plain)
    return (view.words.plain if plain else view.words).name(seat)


def _target(view: TableView, vote: Vote, plain: bool = False) -> str:
    if who := vote.newcomer:
        return view.person(who.user_id, normalise(who.name) or who.username, plain)
    words = view.words.plain if plain else view.words
    return words.name(vote.target) if vote.proposal is Proposal.CARETAKER else "none"


def _vote_line(view: TableView, vote: Vote) -> str:
    words, what = view.words, view.words(f"proposal-{vote.proposal}")
    line = words(
        "table-vote",
        who=_target(view, vote) if vote.newcomer else words.name(vote.yes[0]),
        what=what,
        other=words.name(vote.target) if vote.newcomer else _target(view, vote),
        count=vote.missing,
    )
    voters = [words.name(seat) for seat in vote.voters if seat not in vote.yes]
    if 0 < len(voters) <= MOST_NAMED:
        line += f" ({words.join(voters, either=vote.missing == 1)})"
    if vote.easier_at:
        return f"{line}. " + words(
            "table-vote.easier", at=f"<t:{int(vote.easier_at + view.loaded.downtime)}:R>"
        )
    return f"{line}."
