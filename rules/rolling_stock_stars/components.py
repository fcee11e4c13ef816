from importlib.resources import files
from typing import Annotated

from msgspec import Struct, toml

from rules.facts import Noun


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    """A company. `low` and `high` bound the price that a corporation may pay for it."""

    name: str
    tier: int
    face: int
    low: int
    high: int
    income: int
    partners: frozenset[str]

    def __post_init__(self) -> None:
        if not 0 < self.low <= self.face <= self.high:
            raise ValueError("a face value lies within its price range")


class Charter(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    shares: int


class PriceCard(Struct, frozen=True, forbid_unknown_fields=True):
    max_dividend: int = 0
    stars: tuple[int, ...] = ()
    ipo_tiers: tuple[int, ...] = ()


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    cash: int
    deck_by_tier: tuple[int, int, int, int, int]


class Powers(Struct, frozen=True, forbid_unknown_fields=True):
    js_times_income: int
    s_pairs_per_coin: int
    pr_per_company: int
    vm_waives: int
    si_stars: int


class Components(Struct, frozen=True, forbid_unknown_fields=True):
    cash_per_star: int
    foreign_cash: int
    foreign_income: int
    synergy_by_tier: tuple[int, int, int, int, int]
    always_in_deck: tuple[str, str, str, str, str]
    costs: tuple[tuple[int, int, int, int, int], ...]
    receiver_closes_at: tuple[int, ...]
    setups: dict[int, Setup]
    powers: Powers
    charters: dict[str, Charter]
    prices: dict[int, PriceCard]
    companies: dict[str, Card]

    def __post_init__(self) -> None:
        faces = [card.face for card in self.companies.values()]
        if faces != sorted(set(faces)) or list(self.prices) != sorted(self.prices):
            raise ValueError("face values and share prices are unique, and listed in rising order")
        for code, card in self.companies.items():
            if any(code not in self.companies[partner].partners for partner in card.partners):
                raise ValueError(f"the synergies of {code} are not mutual")


BOX = toml.decode(files(__package__).joinpath("components.toml").read_bytes(), type=Components)
CARDS, CHARTERS, POWERS = BOX.companies, BOX.charters, BOX.powers
PRICES = tuple(BOX.prices)
BOTTOM, TOP = PRICES[0], PRICES[-1]
TIERS = range(1, 6)

# Two namespaces: PR is both a company and a corporation.
Company = Annotated[str, Noun("company", tuple(CARDS))]
Corp = Annotated[str, Noun("corp", tuple(CHARTERS))]


def face(company: Company) -> int:
    return CARDS[company].face
