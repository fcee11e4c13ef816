"""The languages that players can choose. The first is the default."""

LANGUAGES = ("en", "fr")
