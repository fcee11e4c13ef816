import re
from itertools import pairwise

import pytest
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from render.french import FUNCTIONS
from render.locale import resources
from render.names import Name
from render.registry import PRESENTERS
from render.words import Words
from rules.facts import Fact, slots, tag

DE, A, QUE = (FUNCTIONS[name] for name in ("DE", "A", "QUE"))


@pytest.mark.parametrize("markdown", [True, False])
def test_a_preposition_is_elided_before_a_vowel_and_never_contracted_with_a_person(markdown):
    words = Words("fr", markdown=markdown)
    for name in ("Alex", "Émile", "inès", "Yves", "Hélène", "_Ann_", "🎲 Œdipe"):
        shown = words.person(name)
        assert (DE(shown), QUE(shown), A(shown)) == (f"d’{shown}", f"qu’{shown}", f"à {shown}")
        assert DE(f"🔴 {shown}") == f"d’🔴 {shown}"
    for name in ("Marc", "Yann", "Hans", "Le Chat", "les amis", "A", "8ball", "🎲"):
        shown = words.person(name)
        assert (DE(shown), QUE(shown), A(shown)) == (f"de {shown}", f"que {shown}", f"à {shown}")
        assert DE(words.join([shown, "Bob"])) == f"de {shown} et Bob"


def test_a_preposition_is_contracted_with_the_article_of_a_title():
    assert [DE("Les Colons"), A("Les Colons"), DE("le charbon")] == ["des Colons", "aux Colons", "du charbon"]
    assert [DE("Lest"), DE("L’Éternel Second"), DE("<@1>")] == ["de Lest", "de L’Éternel Second", "de <@1>"]
    words = Words("fr", "energy", names=[Name("Le Chat")]).plain
    closed = words("lobby-closed", game=words("game-title"), who="Ann")
    assert closed == "À la table du **Jeu de l’Énergie**\u00a0: Ann."
    calls = [Words("fr")("picture-to-play", count=1, name=name) for name in (words.name(0), "Le Chat")]
    assert calls == ["À Le Chat", "Au Chat"]


def test_a_sentence_loses_its_capital_after_a_colon_and_a_name_keeps_it():
    words = Words("fr")
    kept = ["PR coûte 5.", "Sail Race attend.", "**Alex** joue.", "B gagne.", words.plain.person("Alex"), ""]
    lowered = {"Vous avez 3.": "vous avez 3.", "L’offre tombe.": "l’offre tombe.", "À vous.": "à vous."}
    for value, shown in (lowered | {text: text for text in kept}).items():
        assert words("labelled.sentence", label="X", value=value) == f"X\u00a0: {shown}"


# Variables that hold a title or a person wherever they are used.
TITLES = {"game", "season", "server"}
NAMES = {"name", "who", "seat", "opener", "other", "others", "former", "awaited", "partner", "rival", "owner"}
NAMES |= {"leader", "seller", "buyer", "winner", "president", *TITLES}
ELIDED = re.compile(r"(?i)\b(?:de|que|lorsque|puisque) [*_]*$")
CONTRACTED = re.compile(r"(?i)\bà [*_]*$")  # with a title's article only: “à Le Chat” is right


class BarePrepositions(Visitor):
    def __init__(self, seats):
        self.seats, self.found = seats, []

    def visit_Message(self, message):
        self.message = message.id.name
        self.generic_visit(message)

    def visit_Pattern(self, pattern):
        for text, after in pairwise(pattern.elements):
            variable = getattr(after, "expression", None)
            if isinstance(text, ast.TextElement) and isinstance(variable, ast.VariableReference):
                is_a_name = variable.id.name in NAMES | self.seats.get(self.message, set())
                is_a_title = variable.id.name in TITLES
                if (is_a_name and ELIDED.search(text.value)) or (
                    is_a_title and CONTRACTED.search(text.value)
                ):
                    self.found.append(f"{self.message}: {text.value[-12:]}${variable.id.name}")
        self.generic_visit(pattern)


@pytest.mark.parametrize("name", ["common", *PRESENTERS])
def test_no_message_puts_a_bare_preposition_before_a_name(name):
    seats = {
        f"{kind.family}-{tag(kind)}": {
            field for field, slot in slots(kind).items() if slot.noun and slot.noun.name in ("seat", "person")
        }
        for kind in (PRESENTERS[name].game.facts(Fact) if name in PRESENTERS else ())
    }
    search = BarePrepositions(seats)
    search.visit(resources("fr", name))
    assert search.found == []
