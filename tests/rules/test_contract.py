"""The one suite that every game passes, for every seat count and option."""

from itertools import islice

import pytest
from msgspec import json, structs

import notation
from cogs.runtime.control_ids import Control, pack, unpack
from players import random_player
from players.match import play_out
from render import menus
from render.locale import LANGUAGES
from render.names import Name
from render.registry import PRESENTERS
from rules.chance import Chance
from rules.contract import Game
from rules.export import Export
from rules.facts import Illegal, Unfinished, slots
from rules.forms import Choice, Number, Several, values_of
from rules.registry import GAMES
from rules.saving import codec
from tests.cogs.actions import Action
from tests.rules.kits import kit

FEW = 5
NAMES = [Name(name) for name in ("Ann", "Bob", "Cléo", "Dan", "Eve", "Flo", "Gus", "Hal")]


def variants(game):
    """The default options, then each other value of each option, then those of the options it brings."""
    form = game.options_form
    found = {"default": form.filled({})}
    for name in form.fields:
        base = next((values for values in found.values() if form.domain(name, values)), None)
        match form.domain(name, base) if base else None:
            case Choice(options):
                others = list(options) if len(options) <= 8 else [options[0], options[1], options[-1]]
            case Number() as domain:
                others = [domain.options[0], domain.options[-1]]
            case Several(options, least, most):
                others = [tuple(options[:least]), tuple(options[-most:])]
            case _:
                others = []
        for number, value in enumerate(others + kit(game).options.get(name, [])):
            if value != base[name]:
                found[f"{name}-{number}"] = form.revised(base, name, value)
    return {label: form.build(values) for label, values in found.items()}


def cases(games):
    """Every seat count, and every option. The exhaustive run crosses them, and looks at more positions."""
    for game in games:
        for number, (label, options) in enumerate(variants(game).items()):
            for seats in game.seats:
                name = f"{game.id}-{seats}-{label}"
                if label == "default" or seats == game.seats[number % len(game.seats)]:
                    yield pytest.param(game, seats, options, FEW, id=name)
                yield pytest.param(game, seats, options, 12, id=f"{name}-long", marks=pytest.mark.exhaustive)


@pytest.mark.parametrize(("game", "seats", "options", "looks"), list(cases(GAMES.values())))
def test_random_play_keeps_the_contract(game, seats, options, looks):
    seed = Chance.named(game.id, seats, options, looks).seed
    turns = list(islice(play_out(game, ["random"] * seats, options, seed), 20_000))
    outcome = game.outcome(turns[-1].step.state)
    assert outcome, "random play must end"
    assert len(outcome.ranks) == len(outcome.scores) == seats and outcome.winners
    assert sorted(outcome.order) == list(range(seats))
    assert tuple(game.opening_order(turns[0].step.state)) == outcome.order

    keys_never_recur(game, seats, [turn.step.state for turn in turns])
    seen = set()
    for number, turn in enumerate(turns):
        state = turn.step.state
        kit(game).check(state)
        assert bool(game.awaited(state)) == (game.outcome(state) is None)
        events, asks = (
            set(map(type, turn.step.events)) - seen,
            {type(d.ask) for d in game.awaited(state)} - seen,
        )
        seen |= events | asks
        due = asks or number % (1 + len(turns) // looks) == 0 or turn is turns[-1]
        if due or events:
            saving_round_trips(game, turn)
            everything_has_words(game, seats, turn)
        if due:
            the_standing_ranks_everyone(game, seats, state)
        if due or (events and looks > FEW):
            imagined_states_fit_the_view(game, seats, state)
            forms_tell_the_truth(game, seats, state, Chance.named(number))

    moves = [(turn.seat, turn.move) for turn in turns[1:]]
    export = Export.read(Export.of(game, options, seed, ["x"] * seats, moves, outcome).write())
    assert [step.state for step in export.replay()] == [turn.step.state for turn in turns]


def the_standing_ranks_everyone(game, seats, state):
    saved, standing = json.encode(state), game.standing(state)
    assert json.encode(state) == saved
    assert len(standing.ranks) == len(standing.scores) == seats and standing.winners
    if outcome := game.outcome(state):
        assert standing == outcome
    else:
        assert standing.ending == Unfinished() and not standing.by_rules
    shares = [share for _, share in sorted(zip(standing.ranks, [-s for s in standing.shares], strict=True))]
    assert all(0 <= share <= 1 for share in standing.shares)
    if type(game).standing is not Game.standing:  # a game without one may count its scores downwards
        assert shares == sorted(shares), "a better place never has a smaller share"
        assert max(standing.scores) <= max(0, *(standing.scores[seat] for seat in standing.winners))


def keys_never_recur(game, seats, states):
    gone, before = set(), set()
    for state in states[:-1]:
        now = {(d.seat, None, d.key) for d in game.awaited(state)}
        for seat in range(seats):
            forms = game.forms(game.view(state, seat), seat)
            assert len({form.mark for form in forms}) == len(forms)
            now |= {(seat, form.verb, form.key) for form in forms}
        assert not now & gone
        gone |= before - now
        before = now


def saving_round_trips(game, turn):
    assert codec(game).state.decode(json.encode(turn.step.state)) == turn.step.state
    assert codec(game).events.decode(json.encode(turn.step.events)) == turn.step.events
    if turn.move is not None:
        assert codec(game).move.decode(json.encode(turn.move)) == turn.move


def everything_has_words(game, seats, turn):
    presenter, state = PRESENTERS[game.id], turn.step.state
    for language in LANGUAGES:
        words = presenter.words(language, NAMES[:seats])
        assert all(presenter.lines(words, turn.step.events))
        scene = presenter.scene(state, None, words, [turn.step.events])
        assert presenter.board_text(scene)
        for decision in scene.awaited:
            assert words.fact(decision.ask, count=1) and words.fact(decision.ask, "you")
        for seat in range(seats):
            assert all(presenter.hand_text(presenter.scene(state, seat, words, [turn.step.events])))
            if scene.outcome:
                assert words.fact(scene.outcome.ending) and presenter.standing(scene, seat)


def imagined_states_fit_the_view(game, seats, state):
    for seat in [None, *range(seats)]:
        view, guesses = game.view(state, seat), []
        for number in range(3):
            guess = game.imagine(view, Chance.named(number))
            assert game.view(guess, seat) == view
            assert game.awaited(guess) == game.awaited(state)
            kit(game).check(guess)
            guesses.append(kit(game).hidden(guess, seat))
        truth = kit(game).hidden(state, seat)
        if guesses == [truth] * 3 and any(truth or ()):
            # Three right guesses may be luck when little is hidden. Sixty are not.
            more = (game.imagine(view, Chance.named("again", number)) for number in range(60))
            assert any(kit(game).hidden(guess, seat) != truth for guess in more)


def forms_tell_the_truth(game, seats, state, chance):
    if not game.awaited(state):
        return
    presenter, saved = PRESENTERS[game.id], json.encode(state)
    scenes = {code: presenter.words(code, NAMES[:seats]) for code in LANGUAGES}
    for decision in game.awaited(state):
        view = game.view(state, decision.seat)
        game.play(state, decision.seat, game.fallback(view), chance)
    public = presenter.scene(state, None, scenes["fr"])
    for group in menus.groups(menus.public_forms(presenter, public)):
        assert all(menus.caption(presenter, public, None, pick)[0] for pick in group.picks)
    for seat in {game.awaited(state)[0].seat, chance.below(seats)}:
        scene = presenter.scene(state, seat, scenes[chance.pick(LANGUAGES)])
        forms = game.forms(scene.view, seat)
        for form in forms:
            if form.blocked:
                assert scene.words.fact(form.blocked) and presenter.label(scene, form, form.fixed, ())
                continue
            moves = [*islice(form.moves(), 2), *(random_player.fill(form, chance) for _ in range(2))]
            for move in dict.fromkeys(moves):
                kit(game).check(game.play(state, seat, move, chance).state)
                move_can_be_typed_and_tapped(presenter, scene, form, move)
            for move in just_outside(form, moves[-1]):
                with pytest.raises(Illegal) as refused:
                    game.play(state, seat, move, chance)
                assert scene.words.fact(refused.value.refusal)
        for group in menus.groups(forms):
            start = menus.begin(group.form, {})
            for picks in (
                group.picks,
                menus.branches(start) if len(menus.options(start) or ()) <= 10 else (),
            ):
                captions = [menus.caption(presenter, scene, seat, pick) for pick in picks[:10]]
                assert all(label for label, _ in captions) and len(set(captions)) == len(captions)
    assert json.encode(state) == saved


def move_can_be_typed_and_tapped(presenter, scene, form, move):
    draft = notation.read(presenter, scene, notation.write(presenter, scene, move))
    blank_texts = {name: 0 for name in draft.values if notation.is_text(slots(form.kind)[name])}
    assert draft.kind(**draft.values | blank_texts) == move
    values = values_of(move)
    longest = dict.fromkeys(blank_texts, 10**9 - 1)
    assert form.kind(**unpack(form.kind, pack(form.kind, values))) == move
    assert (
        len(Control(10**7, Action.PICK, 999, form.mark, pack(form.kind, values | longest), "12.10.").id)
        <= 100
    )
    events = presenter.game.preview(scene.view, scene.view.seat, move)
    assert all(presenter.warnings(scene, move, events))
    assert isinstance(presenter.effect(scene, move, events), str)


def just_outside(form, move):
    values = values_of(move)
    for name in form.fields:
        slot = slots(form.kind)[name]
        match form.domain(name, values):
            case Number(low, high, step):
                wrong = [low - 1, high + 1, *([low + 1] if step > 1 else [])]
            case Choice() as domain:
                known = (True, False) if slot.base is bool else slot.noun.values if slot.noun else ()
                wrong = [value for value in known if domain.fault(name, value)][:2]
            case Several(options, least, most):
                wrong = [tuple(options[: least - 1])] if least else []
                wrong += [(*options[:most], options[0])] if options else []
            case _:
                wrong = []
        yield from (structs.replace(move, **{name: value}) for value in wrong)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_fallbacks_alone_end_the_game(game):
    for options in variants(game).values():
        chance = Chance.named("fallbacks")
        state = game.setup(game.seats[1], options, chance).state
        for _ in range(20_000):
            if not (awaited := game.awaited(state)):
                break
            seat = awaited[0].seat
            state = game.play(state, seat, game.fallback(game.view(state, seat)), chance).state
        assert game.outcome(state)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_casual_plays_legal_moves_to_the_end(game):
    for seats in (game.seats[0], game.seats[-1]):
        *_, last = play_out(game, ["casual"] * seats, game.options_form.kind(), Chance.named(seats).seed)
        assert game.outcome(last.step.state)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_options_form_starts_from_the_defaults(game):
    form = game.options_form
    assert form.build(form.filled({})) == form.kind()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_wrong_number_of_seats_is_refused(game):
    for seats in (game.seats[0] - 1, game.seats[-1] + 1):
        with pytest.raises(Illegal):
            game.setup(seats, game.options_form.kind(), Chance.named(0))
