"""A typed line, read as chat, or else as notation, or else as what a button says."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from notation import buttons, chat
from notation.bids import is_bid
from notation.chat import Offer, Position
from notation.fields import without_texts
from notation.moves import MOST_CHARACTERS, Draft, read, read_verb
from notation.refusals import IsACommand, IsAQuestion, MoveTooLong, Unclear, UnknownMove, WhichBid
from notation.vocabulary import tokens
from render.locale import LANGUAGES
from render.names import fold, shorten
from render.words import Words
from rules.facts import Ambiguous, Illegal, Refusal, Refused, Unreadable, slots, tag

# Those that only a slash command does. A line that names one is told so.
COMMANDS = ("hand", "board", "log", "rules", "game status", "game undo", "game pause", "game resign")
# What only notation has: a named field, or free text.
NOTATION = re.compile(r"[^\W\d]\s*=(?!>)|[\"“«]")


@dataclass(frozen=True)
class Line:
    move: Draft | None = None  # clearly meant, and legal as far as the forms show
    rest: str = ""  # what to read once it is played
    tried: Draft | None = None  # clearly meant, but unfinished or illegal: the rules say which
    offers: tuple[Offer, ...] = ()  # the likeliest moves, where none is clearly meant
    unread: Refusal | None = None  # why nothing is to be played, unless the rules give a better reason
    command: str = ""  # "undo", "confirm", "board", "hand" or "help"
    plain: bool = False  # it could not be table talk
    secret: bool = False  # its verb is that of a secret move, whatever follows


def read_line(position: Position, text: str, following: bool = False) -> Line:
    """`following` is for the rest of a line, after a move of it was played."""
    if len(text) > MOST_CHARACTERS:
        return Line(unread=MoveTooLong(MOST_CHARACTERS))
    # The table's Play button opens the panel. As a move, its word would play the only card that can be.
    if any(tokens(text) == tokens(Words(language)("button-play")) for language in LANGUAGES):
        return Line(command="hand")
    reading = chat.read(position, text, following)
    written, sure = _named(position, text), text.rstrip().endswith("!")
    secret = reading.secret or _has_secret_verb(position, written)
    line = Line(command=reading.command, plain=reading.plain or _is_exact(position, written), secret=secret)
    if reading.meant and not NOTATION.search(text):
        return replace(line, move=_draft(reading.meant, sure), rest=reading.rest)
    unmeant = reading.question or reading.talk or (reading.hedged and not NOTATION.search(text))
    draft, refused = _as_notation(position, written, by_label=not (reading.question or reading.talk))
    too_late = following and not position.is_awaited
    if draft and not (unmeant or too_late) and _is_whole(position, draft):
        return replace(line, move=draft)
    if reading.meant:
        return replace(line, move=_draft(reading.meant, sure), rest=reading.rest)
    unread = refused.refusal if refused else None
    if reading.question:
        line, unread = replace(line, plain=False), IsAQuestion()
    elif reading.offers and not isinstance(unread, WhichBid) and not isinstance(refused, Illegal):
        unread = Unclear(shorten(reading.doubt, 40) or None)
    if not reading.offers and unread and unread.public and (command := _command_in(position, text)):
        unread = command
    # Notation's reading of a move that cannot be made says less than a likelier one that can.
    tried = reading.tried or (
        None if reading.talk or (reading.offers and not _fits(position, draft)) else draft
    )
    tried = None if too_late and reading.offers else draft if draft and NOTATION.search(text) else tried
    verbs = tuple(map(tag, position.presenter.game.moves))
    offers = () if isinstance(refused, Illegal) else tuple(reading.offers)
    return replace(line, tried=tried, offers=offers, unread=unread or UnknownMove(shorten(text, 40), verbs))


def _draft(offer: Offer, sure: bool) -> Draft:
    return Draft(offer.form.kind, {name: v for name, v in offer.values.items() if v is not None}, sure)


def _named(position: Position, text: str) -> str:
    """Put each player's name in place of their mention."""

    def name(mention: re.Match[str]) -> str:
        seat = position.mentions.get(int(mention[1]))
        return mention[0] if seat is None else position.scene.words.names[seat].display

    return re.sub(r"<@!?(\d{1,20})>", name, text)


def _as_notation(position: Position, text: str, by_label: bool) -> tuple[Draft | None, Refused | None]:
    try:
        draft = read(position.presenter, position.scene, text)
        # Notation finds the bid to beat in the bidder's own view.
        is_blind = position.scene.view.seat is None and is_bid(position.presenter, draft.kind)
        return None if is_blind else draft, None
    except Illegal as refused:
        return None, refused
    except (Unreadable, Ambiguous) as refused:
        pressed = buttons.pressed(position.presenter, position.scene, text) if by_label else None
        return pressed, None if pressed else refused


def _has_secret_verb(position: Position, text: str) -> bool:
    with suppress(Unreadable, Ambiguous):
        return read_verb(position.presenter, text, language=position.languages[0])[0].secret
    return False


def _is_exact(position: Position, text: str) -> bool:
    """Whether it is a whole move in notation, with no word cut short."""
    try:
        draft = read(position.presenter, position.scene, text, exact=True)
    except Refused as refused:
        return isinstance(refused.refusal, WhichBid)  # plainly a bid, so its author expects an answer
    return all(name in draft.values for name, slot in slots(draft.kind).items() if slot.required)


def _fits(position: Position, draft: Draft | None) -> bool:
    return draft is not None and any(form.kind is draft.kind for form in position.forms)


def _is_whole(position: Position, draft: Draft) -> bool:
    values = without_texts(draft.kind, draft.values)
    forms = [
        form for form in position.forms if form.kind is draft.kind and form.fits(values) and not form.blocked
    ]
    with suppress(Refused):
        return len(forms) == 1 and forms[0].advance(values, defaults=True)[1] is None
    return False


def _command_in(position: Position, text: str) -> IsACommand | None:
    typed = set(tokens(text))
    for path in map(str.split, COMMANDS):
        if {fold(Words(language)(f"command-{path[-1]}")) for language in LANGUAGES} & typed:
            return IsACommand(" ".join(position.scene.words(f"command-{part}") for part in path))
    return None
