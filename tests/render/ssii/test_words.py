import re
from importlib.resources import files

import pytest

from render import menus
from render.locale import LANGUAGES
from render.names import Name
from render.ssii import pages, phrases
from rules.ssii.moves import Deal, Offer, Play
from tests.render.ssii.positions import PRESENTER
from tests.rules.ssii.table import BANK, EXPERIENCED, INSURER, TELECOM, A, B, C, Table

NAMES = [Name(name) for name in ("Alex", "Émile", "Inès")]


def scene(table, language="en"):
    return PRESENTER.scene(table.state, A, PRESENTER.words(language, NAMES), [table.events]).plain


def sources(language):
    folder = files("render") / "locales" / language
    return "".join(file.read_text() for file in folder.iterdir() if file.name.startswith("ssii"))


@pytest.mark.parametrize(
    ("card", "effects"),
    [
        ("audit", ["hits Inès", "hits an outsider", "a free one"]),
        ("reply-all", ["hits Émile", "hits Émile, Inès"]),
        ("double-booking", ["hits Émile", "hits Inès"]),
        ("iso", ["hits you", "hits Émile", "hits Inès"]),
        ("cobol", ["helps you, Émile, Inès", "helps Émile, Inès", "nobody there yet"]),
        ("company-car", ["a beginner", "an experienced consultant"]),
        ("tribunal", ["leaves $18", "leaves −$0.50"]),
    ],
)
def test_a_cards_targets_say_who_is_hit_and_it_fits_on_the_button(card, effects):
    table = Table()
    for site, staff in ((BANK, "bac"), (TELECOM, "bcX"), (INSURER, "X")):
        table.set_site(site, staff)
    table.set_bench(C, EXPERIENCED)
    table.set_cash(C, 1.5)
    table.give(A, card)
    for language in LANGUAGES:
        shown = scene(table, language)
        [group] = [g for g in menus.groups(PRESENTER.game.forms(shown.view, A)) if g.form.kind is Play]
        captions = [menus.caption(PRESENTER, shown, A, pick) for pick in group.picks]
        assert all(effect and len(f"{label} ({effect})") <= 80 for label, effect in captions), captions
        if language == "en":
            assert [effect for _, effect in captions] == effects


def test_a_card_that_strikes_at_random_says_so():
    assert phrases.card_gist(PRESENTER.words("en"), "rumour") == "−2 places at random"


@pytest.mark.parametrize(("language", "half"), [("en", "$0.50"), ("fr", "0,50\u00a0$")])
def test_half_a_dollar_is_written_one_way(language, half):
    table = Table()
    table.state.pile.remove("purchasing")
    table.board.sites[BANK].bug = "purchasing"
    table.set_site(BANK, "a")
    table.until(A, 2)
    shown = scene(table, language)
    pictures = [*PRESENTER.board(shown.drawn), PRESENTER.close_up(shown.drawn)]
    text = " ".join([*pages.accounts(shown, A), *(mark.what for sheet in pictures for mark in sheet.marks)])
    assert half in text and not re.search(r"½|\d[.,]5\b", text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_bankers_jargon(language):
    assert not re.search("value date|date de valeur", sources(language))


def test_a_french_round_is_a_manche():
    assert not re.findall(
        r"[Tt]our \{ \$(?:round|last|value|term) \}|\$rounds \} tours|tour de table", sources("fr")
    )


def test_french_elides_before_a_name():
    table = Table()
    table.play(Offer(Deal.SELL_BEGINNER, B))
    shown = scene(table, "fr")
    assert "Offre 1 d’Alex" in PRESENTER.lines(shown.words, table.events)[0]
    assert pages.accounts(shown, B)[0] == "### La compta d’Émile"
