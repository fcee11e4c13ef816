"""A game's rules, as topics to read and search."""

from render.names import fold
from render.words import Words


def names(words: Words) -> list[str]:
    """The `topic-*` messages, in the order of their file."""
    return [key for key in words.catalogue.attributes if key.startswith("topic-")]


def search(words: Words, query: str) -> list[str]:
    """Topics that hold every word: those with them in the title first, then by how often they occur."""
    wanted = fold(query).split()
    scores = {}
    for name in names(words):
        title, text = fold(words(name)), fold(words(f"{name}.text"))
        if query == name or all(word in title or word in text for word in wanted):
            scores[name] = sum(100 * (word in title) + text.count(word) for word in wanted)
    return sorted(scores, key=lambda name: -scores[name])
