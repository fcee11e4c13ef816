"""The weights of the strong player's judgement, each of which drifts as the companies run out."""

from importlib.resources import files

from msgspec import Struct, toml

from rules.rolling_stock_stars.components import BOX
from rules.rolling_stock_stars.state import Board


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    """Each term is scaled where it is used, so that one step size suits all the weights in tuning."""

    # What a share is worth to those who decide for its corporation
    momentum: float
    treasury: float
    stars: float
    income: float
    later_income: float
    rivalry: float
    # What a company is worth to a player who keeps it
    kept_face: float
    kept_income: float
    kept_later_income: float
    # The top bid, over face value
    bid_face: float
    bid_income: float
    bid_later_income: float
    bid_synergy: float
    bid_resale: float
    bid_first: float
    bid_alternative: float
    # Opening an auction, against trading a share
    auction: float
    auction_income: float
    auction_unopposed: float
    # Trading a share
    hold_income: float
    hold_lead: float
    hold_own: float
    buy: float
    buy_stake: float
    buy_control: float
    sell: float
    sell_stake: float
    sell_control: float
    sell_to_bid: float
    # A dividend
    pay_price: float
    pay_kept: float
    pay_kept_for_own: float
    pay_kept_for_offer: float
    pay_kept_unshared: float
    # An issue
    issue: float
    issue_for_own: float
    issue_for_offer: float
    issue_for_foreign: float
    issue_drop: float
    issue_lead: float
    issue_stake: float
    issue_treasury: float
    # An IPO
    ipo: float
    ipo_cost: float
    ipo_treasury: float
    ipo_lead: float
    ipo_income: float
    ipo_presided: float
    ipo_resale: float
    ipo_others: float
    # The choice of a charter
    da: float
    pr: float
    sm: float
    si: float
    os: float
    vm: float
    s: float
    js: float


Style = dict[str, tuple[float, float]]  # each weight with a full deck, and with no company left
FILE = files(__package__).joinpath("weights.toml")
TUNED = toml.decode(FILE.read_bytes(), type=Style)


def weights(style: Style, board: Board) -> Weights:
    left = (board.deck_left + len(board.offer)) / sum(BOX.setups[len(board.players)].deck_by_tier)
    return Weights(**{name: late + (early - late) * left for name, (early, late) in style.items()})
