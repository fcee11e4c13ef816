"""Positions of Müll + Money, and ways to play from them."""

import pytest
from msgspec import structs

from rules.chance import Chance
from rules.facts import Illegal
from rules.industrial_waste.components import Card, Rule, Track, full_deck
from rules.industrial_waste.state import Options, Phase
from rules.registry import GAMES
from tests.rules.kits.industrial_waste import check
from tests.rules.scripted import Scripted

GAME = GAMES["industrial-waste"]
STAFF, MATERIALS, WASTE = Track


def cards(names):
    return [Card(name) for name in names.split()]


def position(*hands, seats=3, options=None, rules=(), tracks=(5, 5, 5), waste=0, deck="", **first):
    """Seat 0 is to play. A seat whose hand is not given holds a Growth, so that the round goes on.

    The alert is at the bottom of the deck, unless `deck` names it among the top cards.
    """
    options = options or Options()
    state = GAME.setup(seats, options, Scripted([1], [[]])).state
    board, pile = state.board, full_deck(options.variant)
    board.lots, board.discards, board.phase, board.rules = [], [], Phase.PLAY, list(rules)
    for factory, hand in zip(board.factories, [*hands, *["growth"] * seats], strict=False):
        factory.cards = cards(hand)
    for card in [*cards(deck), *(card for factory in board.factories for card in factory.cards)]:
        pile.remove(card)
    state.deck = cards(deck) + sorted(Chance.named("pile").shuffled(pile), key=lambda c: c is Card.ALERT)
    board.factories[0] = structs.replace(
        board.factories[0], tracks=dict(zip(Track, tracks, strict=True)), **first
    )
    board.add_waste(0, waste)
    check(state)
    return state


def variant(*hands, proposals=tuple(Rule), **more):
    return position(*hands, options=Options(True, proposals), **more)


def play(state, *moves):
    """Each move is by the first seat awaited, or a (seat, move). Returns the state and all the events."""
    happened = []
    for move in moves:
        seat, move = move if isinstance(move, tuple) else (GAME.awaited(state)[0].seat, move)
        step = GAME.play(state, seat, move, Chance.named("play"))
        state, happened = step.state, happened + step.events
        check(state)
    return state, happened


def after(state, *moves):
    """Seat 0's factory."""
    return play(state, *moves)[0].board.factories[0]


def refusal(state, *moves):
    state, _ = play(state, *moves[:-1])
    with pytest.raises(Illegal) as refused:
        play(state, moves[-1])
    return refused.value.refusal


def awaited(state):
    return [decision.seat for decision in GAME.awaited(state)]


def each(state, name):
    return [getattr(factory, name) for factory in state.board.factories]


def of(kind, happened):
    return [event for event in happened if isinstance(event, kind)]
