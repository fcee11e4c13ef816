"""A whole game as a file: options, seed and moves, which reproduce it exactly."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from rules.chance import SEED_BYTES, Chance, seed_hash
from rules.contract import AnyGame, Outcome, Step
from rules.facts import MOST_DIGITS, Move, Options, Refusal, Refused, Seat, Unreadable, tag
from rules.forms import values_of
from rules.registry import GAMES
from rules.saving import codec

FORMAT = 1
MOST_BYTES = 8 * 1024 * 1024
Seed = Annotated[str, Meta(pattern=rf"\A[0-9a-fA-F]{{{2 * SEED_BYTES}}}\Z")]
Version = Annotated[int, Meta(ge=0, lt=10**MOST_DIGITS)]
Short = Annotated[str, Meta(max_length=200)]
Text = Annotated[str, Meta(max_length=2000)]
DETAIL = 200  # characters of a decoding error, which may quote the file


class NotAnExport(Refusal):
    detail: str


class UnknownFormat(Refusal):
    found: int
    known: int


class OtherRules(Refusal):
    found: int
    known: int


class WrongSeed(Refusal):
    pass


class WrongResult(Refusal):
    pass


class BadMove(Refusal):
    number: int


class RulesDiffer(Refusal):
    """A game played under older rules goes another way under today's."""

    number: int  # of the first move that differs; 0 is the set-up, and one past the last is the result


class Played(Struct, omit_defaults=True):
    seat: int
    move: Raw
    by: Short | None = None  # who made it, if not the seat's last holder
    effect: Short | None = None  # a digest of its events


def digest(events: bytes) -> str:
    """Digest a step's events, given as JSON."""
    return hashlib.sha256(events).hexdigest()[:8]


def _effect(step: Step[Any]) -> str:
    return digest(msgspec.json.encode(step.events))


class TakenBack(Played, kw_only=True):
    after: int  # how many of the moves that stand came before it


class Reseed(Struct):
    """A new seed, given to a game that was restored from a backup."""

    after: int  # moves
    seed: Seed
    seed_hash: str

    @classmethod
    def of(cls, after: int, seed: bytes) -> "Reseed":
        return cls(after, seed.hex(), seed_hash(seed))


class Result(Struct):
    ranks: tuple[int, ...]
    scores: tuple[int, ...]
    ending: Short

    @classmethod
    def of(cls, outcome: Outcome | None) -> "Result | None":
        return (
            cls(outcome.ranks, outcome.exported or outcome.scores, tag(outcome.ending)) if outcome else None
        )


class _Header(Struct):
    format: Version


class Export(_Header):
    game: str
    rules_version: Version
    options: Raw
    seed: Seed
    seed_hash: str
    names: list[Short]
    moves: list[Played]
    result: Result | None  # None when the game was stopped early
    texts: dict[int, Text] = msgspec.field(default_factory=dict)
    undone: list[TakenBack] = msgspec.field(default_factory=list)
    reseeds: list[Reseed] = msgspec.field(default_factory=list)
    set_up: Short | None = None  # a digest of the set-up's events

    @classmethod
    def of(
        cls,
        game: AnyGame,
        options: Options,
        seed: bytes,
        names: Sequence[str],
        moves: Sequence[tuple[Seat, Move]],
        outcome: Outcome | None,
    ) -> "Export":
        return cls(
            format=FORMAT,
            game=game.id,
            rules_version=game.version,
            options=Raw(msgspec.json.encode(options)),
            seed=seed.hex(),
            seed_hash=seed_hash(seed),
            names=list(names),
            moves=[Played(seat, Raw(msgspec.json.encode(move))) for seat, move in moves],
            result=Result.of(outcome),
        )

    def record_effects(self, steps: Sequence[Step[Any]]) -> None:
        """Note what the set-up and each move did, so that later rules can be compared with them."""
        self.set_up, *effects = map(_effect, steps)
        for played, effect in zip(self.moves, effects, strict=True):
            played.effect = effect

    def write(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n"

    @classmethod
    def read(cls, content: bytes) -> "Export":
        text = content.decode("utf-8-sig", errors="replace")
        try:
            if (found := msgspec.json.decode(text, type=_Header).format) != FORMAT:
                raise Unreadable(UnknownFormat(found, FORMAT))
            export = msgspec.json.decode(text, type=cls)
        except (msgspec.DecodeError, RecursionError) as error:
            raise Unreadable(NotAnExport(str(error)[:DETAIL])) from None
        if export.game not in GAMES:
            raise Unreadable(NotAnExport(f"game: {export.game[:40]!r}"))
        return export

    @property
    def has_older_rules(self) -> bool:
        return self.rules_version < GAMES[self.game].version

    def replay(self) -> Iterator[Step[Any]]:
        """Yield the set-up, then each move. Once exhausted, it has checked the seeds and the result.

        A game of older rules is played by today's, and raises `RulesDiffer` at the first move that differs.
        """
        game = GAMES[self.game]
        if self.rules_version > game.version:
            raise Unreadable(OtherRules(self.rules_version, game.version))
        seeds = [Reseed(0, self.seed, self.seed_hash), *self.reseeds]
        if any(seed_hash(bytes.fromhex(each.seed)) != each.seed_hash.lower() for each in seeds):
            raise Unreadable(WrongSeed())
        effects, done = [self.set_up, *(played.effect for played in self.moves)], 0
        try:
            for step in self._steps(game):
                if self.has_older_rules and effects[done] not in (None, _effect(step)):
                    raise Unreadable(BadMove(done))
                done += 1
                yield step
        except Refused:
            if self.has_older_rules:
                raise Unreadable(RulesDiffer(done)) from None
            raise

    def _options(self, game: AnyGame) -> Options:
        try:
            options = codec(game).options.decode(self.options)
        except msgspec.DecodeError as error:
            raise Unreadable(NotAnExport(f"options: {error}"[:DETAIL])) from None
        form, given = game.options_form, values_of(options)
        for name, value in given.items():
            if isinstance(value, int) and abs(value) >= 10**MOST_DIGITS:
                raise Unreadable(NotAnExport(f"options: {name}"))
        applying = form.filled(given)
        form.make({name: value for name, value in given.items() if applying.get(name) is not None})
        return options

    def _steps(self, game: AnyGame) -> Iterator[Step[Any]]:
        chance = Chance(bytes.fromhex(self.seed))
        yield (step := game.setup(len(self.names), self._options(game), chance))
        for number, played in enumerate(self.moves, 1):
            if played.seat not in range(len(self.names)):
                raise Unreadable(BadMove(number))
            state = step.state
            for reseed in (each for each in self.reseeds if each.after == number - 1):
                game.reshuffle(state := game.copy(state), chance := Chance(bytes.fromhex(reseed.seed)))
            try:
                step = game.play(state, played.seat, codec(game).move.decode(played.move), chance)
            except (msgspec.DecodeError, Refused) as error:
                raise Unreadable(BadMove(number)) from error
            yield step
        if Result.of(game.outcome(step.state)) != self.result:
            raise Unreadable(WrongResult())
