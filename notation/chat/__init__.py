"""Lines of chat, weighed against the moves that are legal now. No game is named here."""

from notation.chat.lexicon import lexicon
from notation.chat.position import Offer, Position
from notation.chat.reader import Reading, read

__all__ = ["Offer", "Position", "Reading", "lexicon", "read"]
