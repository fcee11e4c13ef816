"""The Fluent messages of one language: the common ones, overlaid with one game's."""

from functools import cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from render.french import FUNCTIONS
from rules.languages import LANGUAGES as LANGUAGES

# By game id: the package that holds its `locales` folder, where that is not this one.
ELSEWHERE: dict[str, str] = {}


def language_of(locale: object) -> str:
    """Our language for one of Discord's locales."""
    language = str(locale)[:2]
    return language if language in LANGUAGES else LANGUAGES[0]


@cache
def resources(language: str, name: str) -> list[ast.Resource]:
    """Parse a game's `<id>.ftl` and `<id>.*.ftl`, or for "common" the file of each feature."""
    folder = files(ELSEWHERE.get(name, __package__)) / "locales" / language
    if name == "common":
        paths = [path for path in (folder / name).iterdir() if path.name.endswith(".ftl")]
    else:
        paths = [path for path in folder.iterdir() if path.name.startswith(f"{name}.")]
    return [FluentParser(with_spans=False).parse(path.read_text("utf-8")) for path in sorted(paths, key=str)]


class Catalogue:
    def __init__(self, language: str, game_id: str | None) -> None:
        self._bundle = FluentBundle([language], functions=FUNCTIONS, use_isolating=False)
        self.attributes: dict[str, list[str]] = {}  # by message, in the files' order
        for resource in resources(language, "common") + (resources(language, game_id) if game_id else []):
            self._bundle.add_resource(resource, allow_overrides=True)
            for entry in resource.body:
                if isinstance(entry, ast.Message):
                    self.attributes[entry.id.name] = [attribute.id.name for attribute in entry.attributes]

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        return name in self.attributes and (not attribute or attribute in self.attributes[name])

    def format(self, key: str, args: dict[str, Any]) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise LookupError(f"{key} has no text")
        text, errors = self._bundle.format_pattern(pattern, args)
        if errors:
            raise LookupError(f"{key}: {errors}")
        return str(text)


@cache
def catalogue(language: str, game_id: str | None = None) -> Catalogue:
    return Catalogue(language, game_id)
