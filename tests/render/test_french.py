import pytest

from render.french import FUNCTIONS
from render.names import Name
from render.words import Words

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
