from enum import StrEnum
from importlib.resources import files

from msgspec import Struct, toml


class Card(StrEnum):
    MATERIALS = "materials"
    PRODUCTION = "production"
    GROWTH = "growth"
    STAFF = "staff"
    INNOVATION = "innovation"
    RECYCLING = "recycling"
    TRANSFER = "transfer"
    NEGOTIATION = "negotiation"  # the transfer card, in the variant
    BRIBERY = "bribery"
    ADVISOR = "advisor"
    ALERT = "alert"


class Track(StrEnum):
    """What one production needs, uses and makes."""

    STAFF = "staff"
    MATERIALS = "materials"
    WASTE = "waste"


class Zone(StrEnum):
    GREEN = "green"
    YELLOW = "yellow"
    RED = "red"


class Rule(StrEnum):
    """What a Negotiation can propose. The first four are the rulebook's examples."""

    CLEAN_UP = "duty"
    SHUTDOWN = "shutdown"
    AUCTIONS = "auctions"
    REPEAL = "repeal"
    TAX = "tax"
    SUBSIDY = "subsidy"
    SORTING = "sorting"
    LABEL = "label"


def _check_store(store: tuple[int, int, int]) -> None:
    if not 0 < store[0] < store[1] < store[2]:
        raise ValueError("a waste store has a green, a yellow and a red zone, in that order")


class Variant(Struct, frozen=True, forbid_unknown_fields=True):
    recycling: int
    clean_up: int
    vote_steps: tuple[int, int]
    store: tuple[int, int, int]
    clean: int
    dirty: int
    tax: int
    subsidy: int
    sorting: int

    def __post_init__(self) -> None:
        _check_store(self.store)


class Components(Struct, frozen=True, forbid_unknown_fields=True):
    starting_cash: int
    starting_materials: int
    least_growth: int
    most_growth: int
    most_staff: int
    track_points: tuple[int, int, int, int, int]
    lot_size: int
    innovation: int
    advisor_bonus: int
    recycling: int
    bribe: int
    loan: int
    fines: tuple[int, int, int]
    steps_back: tuple[int, int, int]
    store: tuple[int, int, int]
    most_bid: int
    most_loans_by_choice: int
    round_limit: int
    deck: dict[Card, int]
    variant: Variant

    def __post_init__(self) -> None:
        _check_store(self.store)
        if self.deck.get(Card.ALERT) != 1 or Card.NEGOTIATION in self.deck:
            raise ValueError("the deck has one alert, and its transfer cards serve for Negotiation")


BOX = toml.decode(files(__package__).joinpath("components.toml").read_bytes(), type=Components)
TRACKS, ZONES = tuple(Track), tuple(Zone)
TRACK_START = len(BOX.track_points)
FINES = dict(zip(ZONES, BOX.fines, strict=True))
STEPS_BACK = dict(zip(ZONES, BOX.steps_back, strict=True))


def full_deck(variant: bool) -> list[Card]:
    return [
        Card.NEGOTIATION if variant and card is Card.TRANSFER else card
        for card, count in BOX.deck.items()
        for _ in range(count)
    ]


def track_points(value: int) -> int:
    return BOX.track_points[TRACK_START - value]
