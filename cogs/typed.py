"""A move in words: which table it is for, and what it still lacks."""

from collections.abc import Callable, Sequence

import notation
from cogs import panel
from cogs.card import Card, button
from cogs.controls import Controls
from cogs.ids import Action
from cogs.moves import finish, keep_texts, refuse, without_texts
from cogs.stage import Stage
from cogs.visit import Visit
from host import refusals
from notation import buttons
from notation.moves import Draft
from notation.refusals import MoveTooLong, Typed
from notation.vocabulary import tokens
from render import menus
from render.locale import LANGUAGES
from render.names import fold
from render.words import Words
from rules.facts import Ambiguous, Illegal, Move, Refusal, Refused, Unreadable
from rules.forms import Form
from rules.refusals import Missing

MOST_TABLES = 20
COMMANDS = ("hand", "board", "log", "rules", "game status", "game undo", "game pause", "game resign")


class NoGameOfYours(Refusal):
    public = True


class IsACommand(Refusal):
    public = True
    command: Typed


class IsAQuestion(Refusal):
    public = True


def read_move(stage: Stage, text: str) -> Draft:
    """Notation, or else what a button says. Someone who wants a command is told its name."""
    # The table's Play button opens the panel. As notation, its word would play the only card that can be.
    if any(tokens(text) == tokens(Words(language)("button-play")) for language in LANGUAGES):
        raise Unreadable(IsACommand(stage.words("command-hand")))
    if text.rstrip().endswith(("?", "?!")):
        raise Unreadable(_command_in(stage, text) or IsAQuestion())
    try:
        return notation.read(stage.presenter, stage.scene, text)
    except (Unreadable, Ambiguous) as refused:
        if isinstance(refused.refusal, MoveTooLong):
            raise
        if draft := buttons.pressed(stage.presenter, stage.scene, text):
            return draft
        if refused.refusal.public and (command := _command_in(stage, text)):
            raise Unreadable(command) from refused
        raise


def _command_in(stage: Stage, text: str) -> IsACommand | None:
    typed = set(tokens(text))
    for path in map(str.split, COMMANDS):
        if {fold(Words(language)(f"command-{path[-1]}")) for language in LANGUAGES} & typed:
            return IsACommand(" ".join(stage.words(f"command-{part}") for part in path))
    return None


def judge(visit: Visit, stage: Stage, draft: Draft) -> Form[Move]:
    """The form of a typed move that is legal as far as it goes."""
    values, sitting = without_texts(draft.kind, draft.values), stage.sitting
    form = sitting.game.form_for(sitting.state, sitting.seat(visit.person), draft.kind, values)
    form.advance(values, defaults=True)
    return form


async def play_typed(visit: Visit, table_ids: Sequence[int], read: Callable[[Stage], Draft]) -> None:
    """Play at the only one of these tables where the words are a legal move, or else ask which."""
    legal, refusals_met = [], []
    for table_id in table_ids[:MOST_TABLES]:
        try:
            stage = await visit.stage(table_id)
            stage.sitting.seat(visit.person)
            draft = read(stage)
            legal.append((stage, judge(visit, stage, draft), draft))
        except Refused as refused:
            refusals_met.append((table_id, refused))
    if len(legal) > 1:
        await visit.show(await _which_table(visit, legal))
    elif legal:
        stage, form, draft = legal[0]
        visit.words = stage.words
        try:
            given = await keep_texts(visit, stage, form, draft.values)
            values, name = form.advance(given, defaults=True)
            if name is None:
                await finish(visit, stage, form, values, draft.sure)
            elif form.opens(values):
                await visit.show(panel.sheet_card(stage, form, form.filled(given)))
            else:
                note = visit.explain(Ambiguous(Missing(form.verb, name)))
                await visit.show(await panel.step_card(stage, menus.Pick(form, values, (), name), note))
        except Refused as refused:
            await refuse(visit, stage.table.id, refused)
    elif refusals_met:
        # The table that understood the most gives the most useful answer.
        await refuse(
            visit, *min(refusals_met, key=lambda met: (isinstance(met[1], Unreadable), met[1].refusal.public))
        )
    else:
        raise Illegal(NoGameOfYours() if visit.direct else refusals.NoTable())


async def _which_table(visit: Visit, legal: list[tuple[Stage, Form[Move], Draft]]) -> Card:
    card, choices = Card().text(visit.words("which-table-move")), []
    for number, (stage, form, draft) in enumerate(legal, 1):
        values = await keep_texts(visit, stage, form, draft.values)
        control = Controls(stage, card).control(form, form.advance(values, defaults=True)[0], Action.PICK)
        card.text(table_line(stage, number))
        choices.append(button(f"{number}. {stage.words('game-title')}", control))
    return card.row(*choices)


def table_line(stage: Stage, number: int) -> str:
    others = [stage.words.name(seat) for seat in range(len(stage.table.players)) if seat != stage.seat]
    return f"**{number}.** {stage.words('game-title')} · {stage.place} · {', '.join(others)}"
