"""A bid can be a total ("raise to 5"), a step ("raise by 2") or a limit ("bid max 10").

A game's `bid` move has one field, whose lowest value is 1 above the top bid. Its `raise` move, if it has one,
bids that lowest value, and its `bid-up-to` order, if it has one, asks for the limit.
"""

from collections.abc import Iterable
from typing import Any

from notation.fields import BID as BID
from notation.fields import read_fields
from notation.refusals import NoMaximum, UnknownWord, WhichBid
from notation.vocabulary import Tokens, figure_of, keywords, longest, phrases, tokens, with_signs
from render.presenter import Presenter, Scene
from rules.facts import Ambiguous, Illegal, Move, Unreadable, slots, tag
from rules.forms import Form, Number

RAISE, BID_UP_TO = "raise", "bid-up-to"
Reading = tuple[type[Move], dict[str, Any]]


def is_bid(presenter: Presenter[Any], kind: type[Move]) -> bool:
    return tag(kind) in (BID, RAISE) and _bid_of(presenter) is not None


def _bid_of(presenter: Presenter[Any]) -> type[Move] | None:
    for kind in presenter.game.moves:
        if tag(kind) == BID and [(slot.base, slot.noun) for slot in slots(kind).values()] == [(int, None)]:
            return kind
    return None


def read_bid(
    presenter: Presenter[Any], scene: Scene[Any], kind: type[Move], text: str, rest: Tokens, exact: bool
) -> Reading:
    """Read the words after the verb, which are the end of `text`."""
    bid = _bid_of(presenter)
    assert bid
    [name] = slots(bid)
    verb = tokens(text)[: -len(rest)]
    raising = tag(kind) == RAISE or any(map(is_raising, verb[-1:]))
    limit, rest = _without_limit(rest)
    rest = with_signs(rest)
    at = next((index for index, word in enumerate(rest) if figure_of(word)), None)
    if most := keywords("notation-most").intersection(rest):
        raise Unreadable(UnknownWord(min(most), tag(kind), None))
    if at is None:
        if limit:
            raise Illegal(NoMaximum())
        return kind, read_fields(presenter, scene, kind, text, rest, exact)

    figure, before = figure_of(rest[at]) or "", set(rest[:at])
    by_words = keywords("notation-by") | (keywords("notation-raise-by") if raising else frozenset())
    by = figure[0] == "+" or bool(before & by_words)
    to = bool(before & keywords("notation-to")) or any(word.endswith("=") for word in before)
    plain = (*(word for word in rest[:at] if word not in by_words), figure.lstrip("+"), *rest[at + 1 :])
    amount = read_fields(presenter, scene, bid, text, plain, exact)[name]
    if limit:
        if by:
            raise Illegal(NoMaximum())
        return _maximum(presenter.game.order_forms(scene.view) if scene.view.seat is not None else (), amount)
    seat = scene.view.seat
    top = top_bid(() if seat is None else presenter.game.forms(scene.view, seat), bid, name)
    # With no bid to make, the rules say why.
    if not top or not (by or raising) or (to and not by):
        return bid, {name: amount}
    if by and not to:
        return bid, {name: top + amount}
    raise Ambiguous(WhichBid(top, amount, top + amount))


def is_raising(word: str) -> bool:
    """Whether a verb, perhaps cut short or conjugated, is one after which a figure may be a step."""
    return any(word.startswith(stem) or stem.startswith(word) for stem in keywords("notation-raise"))


def _without_limit(rest: Tokens) -> tuple[bool, Tokens]:
    kept: list[str] = []
    size = len(rest)
    while rest:
        length = longest(phrases("notation-limit"), rest)[0]
        kept += () if length else rest[:1]
        rest = rest[length or 1 :]
    return len(kept) < size, tuple(kept)


def top_bid(forms: Iterable[Form[Move]], bid: type[Move], name: str) -> int:
    """Find the bid to beat. It is 0 if there is none, or if no form takes a bid."""
    for form in forms:
        if form.kind is bid and isinstance(domain := form.domain(name, {}), Number):
            return domain.low - 1
    return 0


def _maximum(orders: Iterable[Form[Move]], amount: int) -> Reading:
    for form in orders:
        if form.verb == BID_UP_TO:
            [name] = form.fields
            return form.kind, {**form.fixed, name: amount}
    raise Illegal(NoMaximum())
