"""Plays any game from its forms alone."""

from rules.chance import Chance
from rules.contract import AnyGame, View
from rules.facts import Move
from rules.forms import Choice, Form, Number, Several


def choose(game: AnyGame, view: View, chance: Chance) -> Move:
    assert view.seat is not None
    return fill(chance.pick([form for form in game.forms(view, view.seat) if not form.blocked]), chance)


def fill(form: Form[Move], chance: Chance) -> Move:
    values, name = form.advance({})
    while name:
        match form.domain(name, values):
            case Choice() | Number() as domain:
                values[name] = chance.pick(domain.options)
            case Several(options, least, most):
                count = chance.pick(range(least, min(most, len(options)) + 1))
                values[name] = tuple(chance.shuffled(options)[:count])
            case _:
                values[name] = 0  # a computer writes no free text
        values, name = form.advance(values)
    return form.build(values)
