import re
from dataclasses import replace
from pathlib import Path

import pytest
from fluent.syntax import ast

import bot  # noqa: F401  Every module's refusals must be declared before they are listed.
import notation.zones  # noqa: F401
from docs.example.game import RunnerUp
from host.records.notices import Notice
from render import topics
from render.locale import LANGUAGES, catalogue, resources
from render.names import Name, escape
from render.registry import PRESENTERS
from render.words import Words, fact_key, noun_key
from rules.contract import descendants
from rules.facts import Ask, Ending, Event, Fact, Refusal, slots, tag
from rules.orders import Reason
from tests.rules.kits import kit

NAMES = [Name("Ann"), Name("Bob")]
games = pytest.mark.parametrize("presenter", PRESENTERS.values(), ids=PRESENTERS)
languages = pytest.mark.parametrize("language", LANGUAGES)


@pytest.mark.parametrize("name", ["common", *PRESENTERS])
def test_both_languages_have_the_same_messages_once_each(name):
    found = []
    for language in LANGUAGES:
        entries = [entry for resource in resources(language, name) for entry in resource.body]
        assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
        messages = [entry for entry in entries if isinstance(entry, ast.Message)]
        assert len({message.id.name for message in messages}) == len(messages)
        parts = {(message.id.name, part.id.name) for message in messages for part in message.attributes}
        found.append({message.id.name for message in messages} | {p for p in parts if p[1] != "aliases"})
    assert found[0] == found[1]


@games
def test_a_game_rewords_no_common_message_by_accident(presenter):
    def names(name):
        entries = (entry for resource in resources("en", name) for entry in resource.body)
        return {entry.id.name for entry in entries if isinstance(entry, ast.Message)}

    meant = {"game-fillers", "chart-rounds", "chart-alt", "picture-to-play", "table-seed", "table-seed-hash"}
    meant |= {f"daily-{name}" for name in ("title", "score", "count", "best", "mistakes", "alt")}
    assert names(presenter.game.id) & names("common") <= meant


def example(kind, nouns):
    values = {}
    for name, slot in slots(kind).items():
        value = {int: 1, bool: True, str: "x"}.get(slot.base)
        if slot.noun:
            value = nouns.get(slot.noun.name, slot.noun.values[0] if slot.noun.values else value)
        values[name] = (value,) if slot.many else value
    return kind(**values)


@games
@languages
def test_every_fact_of_a_game_has_words(presenter, language):
    game, words = presenter.game, presenter.words(language, NAMES)
    for family in (Event, Ask, Ending):
        assert [kind for kind in game.facts(family) if not words.has(fact_key(kind))] == []
    nouns = {"move": tag(game.moves[0]), "field": next(iter(game.options_form.fields), "")} | kit(game).nouns
    for kind in [*game.facts(Refusal), *game.facts(Reason)]:
        assert words.fact(example(kind, nouns))


@games
@languages
def test_every_common_refusal_and_notice_has_words(presenter, language):
    words = presenter.words(language, NAMES)
    words = replace(words, spellers={**words.spellers, "cited": lambda _, place: "Ann"})
    of_games = {kind for other in PRESENTERS.values() for kind in other.game.facts(Fact)}
    of_games |= set(RunnerUp().facts(Fact))  # declared, though not registered
    move = next(kind for kind in presenter.game.moves if slots(kind))
    nouns = {"move": tag(move), "field": next(iter(slots(move))), "permission": "attach_files"}
    for kind in [*descendants(Refusal), *descendants(Notice), *descendants(Reason)]:
        if kind not in of_games and not kind.__subclasses__():
            assert words.fact(example(kind, nouns))


@languages
def test_every_message_that_the_shared_code_names_exists(language):
    root = Path(__file__).parents[2]
    sources = [
        path
        for pattern in ("cogs/**/*.py", "cli/**/*.py", "render/*.py", "render/community/*.py")
        for path in root.glob(pattern)
    ]
    keys = {
        key
        for path in sources
        for key in re.findall(r'(?:(?<!presenter.)words|Words\(\w+\))\(\s*"([\w.-]+)"', path.read_text())
    }
    assert len(keys) > 60
    assert [key for key in keys if not catalogue(language, "energy").has(key)] == []


@games
@languages
def test_a_game_explains_itself(presenter, language):
    game, words = presenter.game, presenter.words(language)
    assert len(words("game-title.goal").splitlines()) == 3
    assert words("game-title.credit")
    described = ["game-title", *(f"move-{tag(kind)}" for kind in game.moves)]
    described += [
        noun_key("field", name) for kind in (*game.moves, game.options_form.kind) for name in slots(kind)
    ]
    described += [f"page-{page.name}" for page in presenter.pages]
    assert all(words(key) and len(words(f"{key}.about")) <= 100 for key in described)
    assert 3 <= len(topics.names(words)) <= 25
    assert all(len(words(f"{name}.text")) < 2500 for name in topics.names(words))


def test_a_refusal_reads_as_the_design_says():
    from rules.energy.facts import CannotAfford

    refusal = CannotAfford(3, "coal", 5, 15, 12)
    assert PRESENTERS["energy"].words("en").fact(refusal) == "3 coal at 5 costs 15; you have 12."
    assert "3 unités de charbon à 5 coûtent 15\u00a0; vous avez 12" in PRESENTERS["energy"].words("fr").fact(
        refusal
    )


@pytest.mark.parametrize(
    ("language", "typed", "topic"), [("en", "PAYOUT", "payouts"), ("fr", "imposes", "programmes")]
)
def test_topics_are_searched_without_case_or_accents(language, typed, topic):
    assert topics.search(PRESENTERS["energy"].words(language), typed)[0] == f"topic-{topic}"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "@\u200beveryone"),
        ("<@123>", "\\<@\u200b123\\>"),
        ("**a**_b_||c||", "\\*\\*a\\*\\*\\_b\\_\\|\\|c\\|\\|"),
        ("[x](https://x.example)", "\\[x\\](https\\://x.example)"),
        ("a\n# b\u202e", "a \\# b"),
        ("back\\", "back\\\\"),
    ],
)
def test_a_name_stays_text(name, shown):
    assert escape(name) == shown
    assert Words("en", names=[Name(name)]).name(0) == f"**{shown}**"
