"""The three ways to make a move, for any game. A computer picks it; a person's controls must reach it."""

import notation
from cogs.messages.forms import field_at
from cogs.runtime.control_ids import pack_value, unpack
from host.records import Status
from players.registry import player
from render.words import dashed
from rules.chance import Chance
from rules.facts import slots, tag
from rules.forms import values_of
from rules.orders import Order
from tests.cogs.actions import Action

CHOOSING = (Action.TAP, Action.PICK)


async def by_controls(club, person, move, texts=None, shown=None):
    """Press only what the messages offer, from the table message or `shown` on. Counts the taps."""
    loaded = await club.loaded()
    seat, game = loaded.table.seat_of(person.id), loaded.game
    form = game.form_for(loaded.state, seat, type(move), values_of(move))
    wanted, texts = values_of(form.make(values_of(move))), dict(texts or {})
    shown = shown or club.table()
    for taps in range(1, 40):
        assert shown, "a tap left the move unplayed and showed nothing"
        shown = await tap(club, person, shown, form, wanted, texts)
        if (await club.loaded()).table.players[seat].moves > loaded.table.players[seat].moves:
            return taps
    raise AssertionError(f"the controls never reach {move}")


async def order_by_controls(club, person, order):
    """From the private panel. Returns what is then shown."""
    loaded, given = await club.loaded(), values_of(order)
    seat = loaded.table.seat_of(person.id)
    form = next(
        f for f in loaded.game.order_forms(loaded.view(seat)) if f.kind is type(order) and f.fits(given)
    )
    shown = await club.click(person, await club.click(person, club.table(), Action.PANEL), Action.ORDERS)
    for _ in range(40):
        shown = await tap(club, person, shown, form, values_of(form.make(form.asked_of(order))), {})
        if (await club.loaded()).table.players[seat].orders.made > loaded.table.players[seat].orders.made:
            return shown
    raise AssertionError(f"the controls never reach {order}")


async def tap(club, person, shown, form, wanted, texts):
    kind = form.kind
    mine = [(c, part, unpack(kind, c.values)) for c, part in shown.controls if c.form == form.mark]

    def wrong(values):
        typed = [name for name in values if notation.is_text(slots(kind)[name])]
        return [
            n for n in form.fields if n in values and (n in texts if n in typed else values[n] != wanted[n])
        ]

    def field(control):
        return field_at(kind, control.arg) if control.arg[:1].isdigit() else None

    for control, _, values in mine:
        if control.action == Action.SURE or (control.action == Action.SEND and not wrong(values)):
            return await club.click(person, shown, control.id)
    if sheet := next((values for control, _, values in mine if control.action == Action.SEND), None):
        mine = [entry for entry in mine if field(entry[0]) == wrong(sheet)[0]]
    for control, part, values in mine:
        name, editing = field(control), form.shape == "sheet" and values.keys() - set(form.leading)
        if control.action in CHOOSING and "options" in part:
            value = wanted[name]
            picks = [pack_value(item) for item in (value if isinstance(value, tuple) else [value])]
            on_course = editing or not wrong(values)
            if on_course and picks and set(picks) <= {option["value"] for option in part["options"]}:
                return await club.choose(person, shown, control.id, *picks)
        elif control.action in CHOOSING and not control.arg.endswith((".", "-")):
            on_course = name not in wrong(values) if name else editing or not wrong(values)
            if on_course:
                return await club.click(person, shown, control.id)
    for control, _, _ in mine:
        if control.action == Action.TYPE:
            name = field(control)
            text = texts.pop(name, "") if notation.is_text(slots(kind)[name]) else str(wanted[name])
            return await club.submit(person, await club.click(person, shown, control.id), shown, value=text)
    if mine:  # a sheet's field, or the next page of a list
        onward = [control for control, _, _ in mine if sheet or control.arg.endswith(".")]
        return await club.click(person, shown, onward[-1].id)
    page = Action.ORDERS if issubclass(kind, Order) else Action.PANEL
    panels = [control for control, _ in shown.controls if control.action == page]
    return await club.click(person, shown, panels[0].id)


async def _stage(club, person):
    table = (await club.loaded()).table
    return await club.view(table.id, club.locale[:2], person)


async def _confirm(club, person, answer):
    if any(control.action == Action.SURE for control, _ in answer.controls):
        await club.click(person, answer, Action.SURE)


def as_option(words, slot, value):
    native = not slot.many and (slot.noun is None or slot.noun.name == "signed")
    return value if native else notation.spell(words, slot, value)


async def by_slash(club, person, move):
    """The game's own command, and now and then `/move`."""
    view = await _stage(club, person)
    if view.table.rows % 4 == 0:
        text = notation.write(view.presenter, view.scene, move)
        return await _confirm(club, person, await club.slash(person, "move", move=text))
    options = {}
    for name, value in values_of(move).items():
        slot = slots(type(move))[name]
        if value is not None:
            text = notation.is_text(slot) and "A **promise**, @everyone"
            options[dashed(name)] = text or as_option(view.words.plain, slot, value)
    answer = await club.slash(person, f"{view.loaded.game.command} {tag(move)}", **options)
    return await _confirm(club, person, answer)


async def by_chat(club, person, move):
    """In turn: a mention, a reply to the table, a DM. A secret move is always a DM."""
    view = await _stage(club, person)
    text, way = notation.write(view.presenter, view.scene, move) + "!", view.table.rows % 3
    if way == 0 or move.secret:
        await club.say(person, text, "dm")
    elif way == 1:
        assert await club.say(person, f"{club.mention} {text.upper()}") is None
    else:
        assert await club.say(person, text, reply_to=club.table()) is None


async def play(club, way, moves=20_000, level="casual", person=None):
    """Until the game is over, or for so many of the people's moves. Returns the table as it then stands."""
    for _ in range(moves):
        loaded = await club.loaded()
        if loaded.table.status is not Status.RUNNING:
            break
        mover, game = person or await club.awaited(), loaded.game
        view = game.view(loaded.state, loaded.table.seat_of(mover.id))
        move = player(game.id, level)(game, view, Chance.named(loaded.table.rows))
        await way(club, mover, move)
        assert (await club.loaded()).table.rows > loaded.table.rows, f"{move} was not played"
    return await club.loaded()
