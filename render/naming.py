"""Makes the names of a table's seats, once for text, pictures and typing, so that no two can be confused."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from render.names import LETTERS, Name, fold, normalise, split_letter
from render.typeface import drawable_part

SHOWN_WHEN_CUT = 12  # characters of a long name on a crowded button
# Cyrillic and Greek letters that pass for Latin ones, and a capital i for a small L.
_LOOKALIKES = str.maketrans("авекмнорстухѕіјαβεζηικμνορτυχi", "abekmhopctyxsljabezhlkmnoptyxl")


def likeness(text: str) -> str:
    """What is the same in two names that read alike or are typed alike."""
    folded = fold(text).translate(_LOOKALIKES)
    return "".join(filter(str.isalnum, folded)) or folded


def table_names(names: Sequence[Name], roles: Sequence[str] = ()) -> Sequence[Name]:
    """Make each seat's name from its holder's name and username. Names already made stay as they are.

    A name that cannot be drawn is followed by the username, which pictures show: "さくら (skr0412)".
    Then comes the seat's role, if any: "Ann (robot)". Namesakes end in their seats' letters: "Alex (B)".
    """
    if all(name.drawn for name in names):
        return names
    return _table_names(tuple(names), tuple(roles) or ("",) * len(names))


@lru_cache(1024)
def _table_names(given: tuple[Name, ...], roles: tuple[str, ...]) -> tuple[Name, ...]:
    letters = [LETTERS[seat : seat + 1] for seat in range(len(given))]
    own = [_own_name(name, letter) for name, letter in zip(given, letters, strict=True)]
    names = [_followed(name, role) if role else name for name, role in zip(own, roles, strict=True)]
    lettered = {seat for seat, name in enumerate(names) if _ends_in(name, letters[seat])}
    # A letter can make a new likeness, with someone who calls themselves "Alex (B)".
    while unclear := _confusable(own, names) - lettered:
        lettered |= unclear
        for seat in unclear:
            name = _followed(names[seat], letters[seat])
            names[seat] = replace(name, note=f"{name.note} ({letters[seat]})")
    return tuple(_typed_only_for(seat, names) for seat in range(len(names)))


def _own_name(given: Name, letter: str) -> Name:
    username = normalise(given.username)
    display = normalise(given.display) or username or letter
    if drawn := drawable_part(display):
        return Name(display, username, drawn)
    drawn = drawable_part(username) or letter
    return Name(f"{display} ({drawn})", username, drawn, (display,), f" ({drawn})")


def _followed(name: Name, addition: str) -> Name:
    return replace(
        name,
        display=f"{name.display} ({addition})",
        drawn=f"{name.drawn} ({addition})",
        aliases=(*name.aliases, name.display, name.drawn),
    )


def _ends_in(name: Name, letter: str) -> bool:
    """Whether it says its seat already, as "Robot B" does."""
    return all(split_letter(f" {text}")[1].strip(" ()") == letter for text in (name.display, name.drawn))


def _confusable(own: Sequence[Name], names: Sequence[Name]) -> set[int]:
    """The seats whose name, whole or cut short, is like another's name or letter."""
    forms = []
    for letter, bare, name in zip(LETTERS, own, names, strict=False):
        found = set(map(likeness, (letter, bare.display, bare.drawn, name.display, name.drawn)))
        long = (text for text in (bare.display, bare.drawn) if len(text) > SHOWN_WHEN_CUT)
        forms.append(found | {likeness(text[:SHOWN_WHEN_CUT]) + "…" for text in long})
    return {
        seat
        for seat, mine in enumerate(forms)
        for other, theirs in enumerate(forms)
        if other != seat and (mine - {likeness(LETTERS[seat])}) & theirs
    }


def _typed_only_for(seat: int, names: Sequence[Name]) -> Name:
    """Drop the spellings that would take another seat's name from it. Namesakes share their bare name."""
    name, others = names[seat], [*names[:seat], *names[seat + 1 :]]
    shown = {likeness(text) for other in others for text in (other.display, other.drawn)}
    taken = shown | {likeness(text) for other in others for text in other.aliases}
    return replace(
        name,
        username="" if likeness(name.username) in taken else name.username,
        aliases=tuple(text for text in dict.fromkeys(name.aliases) if likeness(text) not in shown),
    )
