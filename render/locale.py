"""The Fluent messages of one language: the common ones, overlaid with one game's."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from babel import Locale
from fluent.runtime import FluentBundle
from fluent.runtime.resolver import CurrentEnvironment, ResolverEnvironment, TextElement
from fluent.runtime.types import FluentInt
from fluent.runtime.utils import native_to_fluent
from fluent.syntax import FluentParser, ast

LANGUAGES = ("en", "fr")


def language_of(locale: object) -> str:
    """Our language for one of Discord's locales."""
    language = str(locale)[:2]
    return language if language in LANGUAGES else LANGUAGES[0]


@cache
def resources(language: str, name: str) -> list[ast.Resource]:
    """`name.ftl` and every `name.*.ftl`."""
    folder = files(__package__) / "locales" / language
    paths = sorted((path for path in folder.iterdir() if path.name.startswith(f"{name}.")), key=str)
    return [FluentParser(with_spans=False).parse(path.read_text("utf-8")) for path in paths]


class _Whole(FluentInt):
    """Babel takes longer over a number than Fluent does over the sentence, so each remembers its text."""

    text: str | None = None

    def format(self, locale: Locale) -> str:
        if self.text is None:
            self.text = super().format(locale)
        return self.text


class Catalogue:
    def __init__(self, language: str, game_id: str | None) -> None:
        self._bundle = FluentBundle([language], use_isolating=False)
        self._whole = lru_cache(512)(_Whole)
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
        if isinstance(pattern, TextElement):
            return pattern.value
        # What `format_pattern` does, but for the numbers, which it would wrap afresh.
        given = {name: value if type(value) is str else self._fluent(value) for name, value in args.items()}
        errors: list[Exception] = []
        try:
            text = pattern(ResolverEnvironment(self._bundle, errors, CurrentEnvironment(given)))
        except ValueError as error:
            errors.append(error)
        if errors:
            raise LookupError(f"{key}: {errors}")
        return str(text)

    def _fluent(self, value: Any) -> Any:
        return self._whole(value) if type(value) is int else native_to_fluent(value)


@cache
def catalogue(language: str, game_id: str | None = None) -> Catalogue:
    return Catalogue(language, game_id)
