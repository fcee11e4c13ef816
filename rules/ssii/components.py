"""The figures and the JOB deck, read from TOML and checked."""

from enum import StrEnum
from importlib.resources import files
from typing import Annotated, Literal

from msgspec import Struct, toml

from rules.facts import Noun

DOLLAR = 2  # money is kept in halves
Money = Annotated[int, Noun("money")]


def halves(dollars: float | str) -> Money:
    return round(float(dollars) * DOLLAR)


class Grade(StrEnum):
    NOVICE = "novice"  # the rulebook's non-informaticien
    BEGINNER = "beginner"
    EXPERIENCED = "experienced"


class Site(StrEnum):
    BANK = "bank"
    TELECOM = "telecom"
    INSURER = "insurer"
    DOTCOM = "dotcom"
    MINISTRY = "ministry"
    CARMAKER = "carmaker"
    GROCER = "grocer"
    AIRLINE = "airline"


class Do(StrEnum):
    OPEN = "open"
    CLOSE = "close"
    NEW_SITE = "new-site"
    OUTSIDER = "outsider"
    HEADHUNT = "headhunt"
    APPOINTMENT = "appointment"
    CANCEL = "cancel"
    PROMOTION = "promotion"
    PENALTY = "penalty"
    SMEAR = "smear"
    DEBUG = "debug"
    CANDIDATES = "candidates"
    CASH = "cash"
    ACTIONS = "actions"
    BOOST = "boost"
    UPSKILL = "upskill"
    CRAM = "cram"
    DRIFT = "drift"
    REST = "rest"
    POACH = "poach"
    PLACING = "placing"
    RATE = "rate"
    HIRING = "hiring"
    SOLVENCY = "solvency"
    APPOINTMENTS = "appointments"


_EFFECTS = {
    (
        "client",
        "abend",
    ): "open close new-site outsider headhunt appointment cancel promotion penalty smear debug",
    ("serveur", "abend"): "candidates cash actions boost upskill cram drift rest poach debug",
    ("client", "bug"): "placing rate",
    ("serveur", "bug"): "placing hiring solvency actions appointments cash",
}
_AIMS = {"client": ("chosen", "random", "all", "none"), "serveur": ("own", "rival", "all")}


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    do: Do
    by: float = 1
    grade: Grade | None = None

    def __post_init__(self) -> None:
        if (self.grade is None) == (self.do is Do.CANDIDATES):
            raise ValueError("candidates have a grade, and no other effect has")
        if not self.by or self.amount != self.by * (DOLLAR if self.is_money else 1):
            raise ValueError("an effect is a whole number, or of half dollars, and not zero")

    @property
    def is_money(self) -> bool:
        return self.do in (Do.CASH, Do.RATE)

    @property
    def amount(self) -> int:
        return halves(self.by) if self.is_money else int(self.by)


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    type: tuple[Literal["tp", "batch"], Literal["client", "serveur"], Literal["bug", "abend"]]
    aim: Literal["chosen", "random", "all", "none", "own", "rival"]
    copies: int
    effects: tuple[Effect, ...]

    def __post_init__(self) -> None:
        if not self.effects or any(e.do not in _EFFECTS[self.type[1:]].split() for e in self.effects):
            raise ValueError("a card needs effects that suit its type")
        if self.aim not in _AIMS[self.type[1]] or (self.bug and self.aim in ("all", "none")):
            raise ValueError("a card's aim must suit its type, and a Bug lies in one place")
        if not self.batch and self.aim in ("chosen", "rival"):
            raise ValueError("a TP card plays itself, so it leaves nothing to choose")

    @property
    def batch(self) -> bool:
        return self.type[0] == "batch"

    @property
    def client(self) -> bool:
        return self.type[1] == "client"

    @property
    def bug(self) -> bool:
        return self.type[2] == "bug"


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    base: int
    x: int
    y: int
    least: int
    most: int


class Components(Struct, frozen=True, forbid_unknown_fields=True):
    starting_cash: int
    hand: int
    actions: int
    appointments: int
    lobby: int
    starting_places: int
    grade_bonus: int
    client_points: int
    pay: dict[Grade, int]
    points: dict[Grade, int]
    loan_price: dict[Grade, float]
    training_price: dict[Grade, float]
    sale_price: dict[Grade, float]
    bench: int
    patience: int
    classroom: int
    course: int
    most_places: int
    extra_sites: int
    near_miss: int
    round_limit: int
    table: Table
    card_price: float
    promise_price: float
    penalty: float
    loan_rounds: int
    short_game_rounds: int
    most_price: int
    most_offers: int
    most_counters: int
    most_contracts: int
    promise_length: int


BOX = toml.decode(files(__package__).joinpath("components.toml").read_bytes(), type=Components)
CARDS = toml.decode(files(__package__).joinpath("deck.toml").read_bytes(), type=dict[str, Card])
DECK = tuple(name for name, card in CARDS.items() for _ in range(card.copies))
BATCH = frozenset(name for name, card in CARDS.items() if card.batch)
GRADES, SITES = tuple(Grade), tuple(Site)
WORKERS, PUPILS = GRADES[1:], GRADES[:2]  # who can be placed, and who can be trained
PAY = {grade: halves(dollars) for grade, dollars in BOX.pay.items()}
_BUGS = {(name, e.do): e.amount for name, card in CARDS.items() if card.bug for e in card.effects}

CardId = Annotated[str, Noun("card", tuple(CARDS))]


def bug_effect(bug: CardId | None, do: Do) -> int:
    return _BUGS.get((bug, do), 0) if bug else 0
