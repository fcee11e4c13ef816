from notation import without_texts
from notation.chat import Position
from notation.lines import read_line
from render.names import Name
from render.registry import PRESENTERS


class Writer:
    """Someone who types lines in one position."""

    def __init__(self, game_id, state, seat=0, language="en", table=None, mentions=None):
        self.presenter, self.state = PRESENTERS[game_id], state
        words = self.presenter.words(language, [Name("Ann"), Name("Bob"), Name("Cléo")])
        scene = self.presenter.scene(state, seat, words)
        self.position = Position(self.presenter, scene, seat, [language, table or language], mentions or {})

    def read(self, text):
        return read_line(self.position, text)

    def plays(self, text):
        """The move that a line plays at once, or None."""
        if not (draft := self.read(text).move):
            return None
        values = without_texts(draft.kind, draft.values)
        forms = [form for form in self.position.forms if form.kind is draft.kind and form.fits(values)]
        return next(form for form in forms if not form.blocked).make(values)

    def offers(self, text):
        line = self.read(text)
        assert line.move is None, text
        return [offer.move for offer in line.offers if offer.whole]

    def check(self, meanings):
        """Each key is lines, which semicolons separate. Its value is the move that they play, or None."""
        found = {text: self.plays(text) for lines in meanings for text in lines.split(";")}
        assert found == {text: move for lines, move in meanings.items() for text in lines.split(";")}
