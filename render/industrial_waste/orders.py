"""The labels of standing orders, and the words for a ranked lot, a queued card and a price."""

from collections.abc import Mapping, Sequence

from render.industrial_waste import alt_text
from render.presenter import Scene
from render.words import Speller, Words, capital, fact_key
from rules.facts import Move, Seat, slots, tag
from rules.forms import Form, Values, values_of
from rules.industrial_waste import figures, moves, plays
from rules.industrial_waste.components import Track
from rules.industrial_waste.orders import ASK_ME, PLAY_FIELDS, QueueCards, RankLots, queued
from rules.industrial_waste.plays import PLAYS, Play
from rules.industrial_waste.state import Board, View


def _play(words: Words, code: str) -> str:
    if code == ASK_ME:
        return words("text-queued.ask")
    play = PLAYS[code]
    twice = isinstance(play.move, moves.Innovate) and play.move.track == play.move.second
    verb = "twice" if twice else tag(play.move)
    key = f"text-queued.{verb}" if words.has(f"text-queued.{verb}") else f"move-{verb}.label"
    args = words.args(type(play.move), values_of(play.move)) | {"card": words.noun("card", play.card)}
    parts = [words(key, **args)]
    if play.zone:
        parts.append(words("text-queued.zone", zone=words.noun("zone", play.zone)))
    if play.ends:
        parts.append(words("text-queued.ends"))
    if play.in_vain:
        parts.append(words("text-queued.vain"))
    return " ".join(parts)


def _price(words: Words, halves: int) -> str:
    amount = str(halves // 2 or "") + "½" * (halves % 2)
    return words("text-price", amount=amount) if halves else words("text-price.none")


SPELLERS: Mapping[str, Speller] = {
    "first-lot": lambda words, lot: words("text-ranked", lot=lot),
    "next-lot": lambda words, lot: "→ " + words("text-ranked.next", lot=lot),
    "first-play": _play,
    "next-play": lambda words, code: "→ " + _play(words, code),
    "price": _price,
}


def label(scene: Scene[View], form: Form[Move], values: Values, picked: Sequence[str]) -> str:
    words, board, seat = scene.words, scene.view.board, scene.view.seat
    assert seat is not None
    if not picked:
        return capital(words(f"order-{form.verb}"))
    first, parts = picked[0], [words.value(slots(form.kind)[name], values[name]) for name in picked]
    if form.kind is RankLots:
        parts[0] = alt_text.lot(words, board, values[first])
    elif form.kind is QueueCards:
        chosen = queued(values[name] for name in PLAY_FIELDS[: PLAY_FIELDS.index(first) + 1])
        parts[0] = _play(words, values[first])
        # Two cards leave no room on a button for their figures.
        if len(picked) == 1 and values[first] != ASK_ME and (outlook := _outlook(words, board, seat, chosen)):
            parts[0] += f" ({outlook})"
    return capital(" ".join(parts))


def _outlook(words: Words, board: Board, seat: Seat, chosen: list[Play]) -> str:
    """What the last of these plays would do, as things stand."""
    move, before = chosen[-1].move, plays.rehearse(board, seat, chosen[:-1])[0]
    nothing_to_clean = isinstance(move, moves.Negotiate) and not before.common_waste
    if nothing_to_clean or figures.obstacle(before, seat, type(move)):
        return words("text-queued.blocked")
    after, happened = plays.rehearse(before, seat, chosen[-1:])
    if figures.outlay(seat, happened) > before.factories[seat].cash:
        return words("text-queued.short")
    unsaid = [event for event in happened if not event.warns(seat)]  # a warning is in the play's name
    parts = [words.fact(event, "effect") for event in unsaid if words.has(f"{fact_key(event)}.effect")]
    factory = after.factories[seat]
    if isinstance(move, moves.Fire) and factory.staff < factory.tracks[Track.STAFF]:
        parts.append(words("text-understaffed"))
    return ", ".join(filter(None, parts))
