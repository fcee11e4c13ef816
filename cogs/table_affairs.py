"""The table message's lines and buttons about the table itself: pauses, votes, caretakers and free seats."""

from cogs.card import Item, Style, button
from cogs.ids import Action
from cogs.stage import Stage
from host.records import Motion, Proposal
from render.words import Words

MOST_BUTTONS, MOST_NAMED = 8, 3


def affairs(stage: Stage) -> tuple[list[str], list[Item]]:
    """In private, only the buttons that are the reader's to press."""
    table, words, seat = stage.table, stage.words, stage.seat
    lines, buttons = [], list[Item]()
    if table.pause:
        lines.append(words("table-paused", why=str(table.pause.why)))
        if all(motion.proposal is not Proposal.RESUME for motion in table.motions):
            buttons.append(button(words("button-resume"), stage.control(Action.RESUME), Style.success))
    away = [other for other, player in enumerate(table.players) if player.away]
    if away:
        lines.append(words("table-kept", who=words.join(words.person(table.players[s].name) for s in away)))
    if seat in away or (away and seat is None):
        buttons.append(button(words("button-come-back"), stage.control(Action.COME_BACK), Style.success))
    for other, player in enumerate(table.players):
        if player.offered and seat is None:
            label = words("button-take-seat", name=words.plain.person(player.name))
            buttons.append(button(label, stage.control(Action.TAKE_SEAT, other), Style.primary))
    for motion in table.motions:
        lines.append(_motion_line(stage, motion))
        if seat is None or (seat in motion.voters and seat not in motion.yes):
            label = words(
                "button-agree", proposal=str(motion.proposal), other=_target(stage.words.plain, motion)
            )
            buttons.append(button(label, stage.control(Action.AGREE, motion.id), Style.primary))
        unanimous = motion.proposal in (Proposal.UNDO, Proposal.END)
        if seat in motion.yes or (unanimous and (seat is None or seat in motion.voters)):
            label = words("button-unvote" if seat in motion.yes else "button-refuse")
            buttons.append(button(label, stage.control(Action.REFUSE, motion.id)))
    return lines, buttons[:MOST_BUTTONS]


def _target(words: Words, motion: Motion) -> str:
    return words.name(motion.target) if motion.proposal is Proposal.CARETAKER else "none"


def _motion_line(stage: Stage, motion: Motion) -> str:
    words, what = stage.words, stage.words(f"proposal-{motion.proposal}")
    line = words(
        "table-motion",
        who=words.name(motion.yes[0]),
        what=what,
        other=_target(words, motion),
        count=motion.missing,
    )
    voters = [words.name(seat) for seat in motion.voters if seat not in motion.yes]
    if 0 < len(voters) <= MOST_NAMED:
        line += f" ({words.join(voters, either=motion.missing == 1)})"
    return (
        line
        + "."
        + (" " + words("table-motion.ripens", at=f"<t:{int(motion.ripens)}:R>") if motion.ripens else "")
    )
