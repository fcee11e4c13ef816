"""The main message of a rehearsal: what was tried, where it leads, and what can be tried next."""

from collections.abc import Mapping
from typing import Any

from cogs.messages.forms import FormControls
from cogs.messages.panel import blocked_lines, draw_hand
from cogs.messages.what_if.view import RehearsalView
from cogs.runtime.control_ids import Control
from cogs.runtime.message import Item, Message, Style, button, menu, option, tail
from host.rehearsals.for_real import can_plan, can_play
from render import menus
from render.words import signed
from rules.facts import Seat

MOST_LINES, MOST_CHARACTERS = 8, 1000
MOST_BUTTONS = 10  # of moves, which leaves room for the rehearsal's own


async def rehearsal_message(view: RehearsalView, note: str = "", page: int = 0) -> Message:
    assert view.seat is not None
    words, script, message = view.words, view.opened.script, view.message()
    position = script.record.position
    message.text(words("what-if.about") if position is None else words("what-if.position", move=position))
    message.text(moved_on_line(view), *_story(view))
    await _hand(view, message)
    forms = (
        []
        if script.is_full or not view.loaded.awaited
        else view.loaded.game.forms(view.scene.view, view.seat)
    )
    message.text(*_differences(view), *blocked_lines(view, forms, afar=True), note, *_prompt(view))
    following = FormControls(view, message).groups(menus.groups(forms, MOST_BUTTONS, 1), page, MOST_BUTTONS)
    more = [] if following is None else [button(words("button-more"), view.control("panel", following))]
    message.row(_seat_menu(view)).row(*more, *_tools(view))
    return message.fill([*_ways_out(view), button(words("button-board"), view.control("panel", "board"))])


async def board_message(view: RehearsalView) -> Message:
    message = view.message()
    await view.board(message)
    return message.row(button(view.words("button-back"), view.control("panel")))


def moved_on_line(view: RehearsalView) -> str:
    if not view.opened.has_moved_on:
        return ""
    return view.words("what-if.moved-on" if view.opened.real.awaited else "what-if.over")


def _story(view: RehearsalView) -> list[str]:
    """Tell the last moves. From a reveal to the end of its move, all is invented, and marked."""
    words, lines = view.words, list[str]()
    for tried, entry in list(zip(view.opened.script.record.moves, view.entries, strict=True))[
        -2 * MOST_LINES :
    ]:
        seen = [event for event in entry.events if event.seen_by(view.owner)]
        sure = 0 if tried.invented else next((n for n, e in enumerate(seen) if e.reveals), len(seen))
        lines += view.presenter.lines(words, seen[:sure])
        lines += [words("what-if.invented", line=line) for line in view.presenter.lines(words, seen[sure:])]
    legend = words("what-if.partly-invented") if view.has_reveals else ""
    return [*(f"> {line}" for line in tail(lines, MOST_LINES, MOST_CHARACTERS)), legend]


async def _hand(view: RehearsalView, message: Message) -> None:
    assert view.seat is not None
    words, name = view.words, view.words.name(view.seat)
    if view.has_invented_sum(view.seat):
        await view.close_up(message)
        message.text(words("what-if.invented-sum", name=name))
        return
    message.text(words("what-if.invented-hand", name=name) if view.has_invented_hand else "")
    drawn = await draw_hand(view, message)
    message.text(*(view.presenter.hand_text if drawn else view.presenter.hand_twin)(view.scene))


def _figures(view: RehearsalView, state: Any, seat: Seat) -> Mapping[str, object]:
    presenter, scene = view.presenter, view.presenter.scene(state, seat, view.words)
    return presenter.figures(scene) or {view.words("chart-title"): f"{presenter.progress(scene.view)[1]:g}"}


def _differences(view: RehearsalView) -> list[str]:
    """Compare each seat's figures. Where they rest on a concealed sum, only the change is told."""
    words, start, lines = view.words, view.opened.script.state(0), []
    for seat in range(len(view.table.players)) if view.entries else ():
        before, now = (_figures(view, state, seat) for state in (start, view.loaded.state))
        pairs = {name: (before.get(name, "–"), now.get(name, "–")) for name in {**before, **now}}
        changed = [(name, was, then) for name, (was, then) in pairs.items() if was != then]
        if view.has_invented_sum(seat):
            told = [f"{name} {signed(b - a)}" for name, a, b in changed if type(a) is int and type(b) is int]
        else:
            told = [f"{name} {was}\u00a0→\u00a0{then}" for name, was, then in changed]
        lines += ["- " + words("labelled", label=words.name(seat), value=" · ".join(told))] * bool(told)
    title = words("what-if.differences-then" if view.opened.has_moved_on else "what-if.differences")
    return [title, *lines] if lines else []


def _prompt(view: RehearsalView) -> list[str]:
    assert view.seat is not None
    words, script, awaited = view.words, view.opened.script, view.loaded.awaited
    if outcome := view.scene.outcome:
        return [words("what-if.ended", names=words.join(map(words.name, outcome.winners)))]
    if script.is_full:
        return [words("refusal-rehearsal-full", most=script.record.length)]
    key, name = "what-if.own-move" if view.seat == view.owner else "what-if.other-move", words.name(view.seat)
    lines = [words(key, name=name, what=words.fact(d.ask, "you")) for d in awaited if d.seat == view.seat]
    names = words.join(map(words.name, dict.fromkeys(decision.seat for decision in awaited)))
    lines = lines or [words("what-if.waiting", names=names)]
    if not view.entries and script.other_awaited() is not None and not view.table.hints:
        lines.append(words("what-if.no-hints"))
    if (real := view.opened.real).awaited and not script.first_own:
        is_asked = any(decision.seat == view.owner for decision in real.awaited)
        lines.append(words("what-if.to-play" if is_asked else "what-if.to-plan"))
    return lines


def _seat_menu(view: RehearsalView) -> Item:
    words, awaited = view.words.plain, {decision.seat for decision in view.loaded.awaited}
    labels = [
        words("what-if-seat.own" if seat == view.owner else "what-if-seat", name=words.name(seat))
        for seat in range(len(view.table.players))
    ]
    options = [
        option(label, str(seat), words("what-if-seat.awaited") if seat in awaited else "")
        for seat, label in enumerate(labels)
    ]
    # The seat also changes by itself, so it is named as the placeholder, which no earlier choice hides.
    return menu(labels[view.seat or 0], view.control("try", "seat"), options)


def _tools(view: RehearsalView) -> list[Item]:
    words, script, tools = view.words, view.opened.script, []
    if script.other_awaited() is not None and not script.is_full:
        tools.append(button(words("button-others-pass"), view.control("try", "pass")))
        tools += [
            button(words("button-others-pass.answer"), view.control("try", "answer"))
        ] * view.table.hints
    tools.append(button(words("button-step-back"), view.control("try", "back"), disabled=not view.entries))
    if script.record.position is not None:
        tools.append(
            button(
                words("button-start-again"),
                Control(view.table.id, "whatifat", arg=str(script.record.position)),
            )
        )
    elif view.opened.real.awaited:
        style = Style.primary if view.opened.has_moved_on else Style.secondary
        tools.append(button(words("button-start-again"), view.control("try", "again"), style))
    return tools


def _ways_out(view: RehearsalView) -> list[Item]:
    """Make the buttons that leave the rehearsal. None of them plays: they lead to a question."""
    words, table_id, position = view.words, view.table.id, view.opened.script.record.position
    if not view.opened.real.awaited:
        return [
            button(words("button-real-game.replay"), Control(table_id, "replay", arg=str(position or "")))
        ]
    found = []
    if can_play(view.opened):
        found.append(
            button(words("button-for-real"), Control(table_id, "forreal", view.revision), Style.success)
        )
    if can_plan(view.opened):
        found.append(button(words("button-plan"), Control(table_id, "plan", view.revision), Style.success))
    return [*found, button(words("button-real-game"), Control(table_id, "panel"))]
