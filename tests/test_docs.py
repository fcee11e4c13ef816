"""Every command, move and link that the manual or the bot's own words quote is real."""

import re
from pathlib import Path

import pytest
import typer

import notation
from bot import Settings, create_bot
from cli.main import app
from cogs.runtime.slash.translator import Translator
from docs.example.game import RunnerUp
from players.match import play_out
from render.names import Name
from render.registry import PRESENTERS
from rules.facts import Refused, tag

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
WORDS = sorted((ROOT / "render/locales").rglob("*.ftl"))
NAMES = [Name(name) for name in ("Ann", "Bob", "Cléo", "Dan")]
FOLDERS = re.compile(r"/(var|etc|opt|home|root|tmp)\b")


def quotes(path):
    text = re.sub(r"(?s)```.*?```", "", path.read_text("utf-8"))
    return [" ".join(quote.split()) for quote in re.findall(r"`([^`]+)`", text)]


def fault_in(words, options):
    """Follows a command through its subcommands, in either language, to its options."""

    def named(name, options):
        return next(
            (o for o in options if name in [o["name"], *o.get("name_localizations", {}).values()]), None
        )

    while words and options and options[0].get("type", 1) == 1:
        if not (found := named(words[0], options)):
            return words[0]
        words, options = words[1:], found.get("options", [])
    return next((word for word in words if ":" in word and not named(word.partition(":")[0], options)), None)


async def test_slash_commands_exist_with_their_options():
    await (bot := create_bot(Settings(_env_file=None))).load_features()
    tree, commands = bot.tree, bot.tree.get_commands()
    payloads = [{"name": RunnerUp.command, "options": [{"name": tag(kind)} for kind in RunnerUp.moves]}]
    payloads += [await command.get_translated_payload(tree, Translator()) for command in commands]
    quoted = [
        (path.name, q) for path in PAGES + WORDS for q in quotes(path) if re.match(r"/\w", q) and "{" not in q
    ]
    assert len(quoted) > 100 and fault_in(["game", "new", "gaem:x"], payloads) == "gaem:x"
    assert [
        (name, q)
        for name, q in quoted
        if not FOLDERS.match(q) and fault_in(q[1:].rstrip("…").split(), payloads)
    ] == []


@pytest.mark.parametrize("presenter", PRESENTERS.values(), ids=PRESENTERS)
def test_moves_parse(presenter):
    game, paths = (
        presenter.game,
        [path for path in PAGES + WORDS if path.name.split(".")[0] == presenter.game.id],
    )
    turns = play_out(game, ["casual"] * 4, game.options_form.kind(), bytes(16))
    scenes = [presenter.scene(turn.step.state, 0, presenter.words("en", NAMES)) for turn in list(turns)[::20]]
    options = set(game.options_form.fields)

    def reads(reader, *args, exact=False):
        try:
            return reader(presenter, *args, exact=exact)
        except Refused:
            return None

    found = [quote for path in paths for quote in quotes(path) if "{" not in quote]
    found += [
        q
        for path in PAGES
        for q in quotes(path)
        if path.stem == "playing" and game.id == "energy" and q.startswith("@")
    ]
    called = {
        re.sub(r"^(@Tablée|/move|/coup) (move:|coup:)?", "", q)
        for q in found
        if re.match("(@Tablée|/move|/coup) ", q)
    }
    moves = called | {
        q
        for q in found
        if re.fullmatch(r"\w[^/_]*", q) and q not in options and reads(notation.read_verb, q, exact=True)
    }
    assert len(moves) >= 4
    assert [move for move in moves if not any(reads(notation.read, scene, move) for scene in scenes)] == []


def test_command_lines_and_make_targets_exist():
    top, makefile = typer.main.get_command(app), (ROOT / "Makefile").read_text()
    commands = {"": top, **top.commands}
    text = "\n".join(path.read_text("utf-8") for path in PAGES)
    lines = re.findall(r"(?m)(?:`|^|/bin/)tablee ([a-z][a-z-]*|(?=--))([^`\n]*)", text)
    assert len(lines) > 15
    for name, rest in lines:
        flags = {flag for param in commands[name].params for flag in param.opts + param.secondary_opts}
        assert set(re.findall(r"--[a-z-]+", rest)) <= flags, (name, rest)
    assert all(f"\n{target}:" in makefile for target in re.findall(r"(?m)(?:`|^)make ([a-z-]+)", text))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for link in re.findall(r"(?:\]\(|src=\"|href=\")(?!https?:)([^)\"]+)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [
                re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings
            ], link
