"""Each kind of illegal move is refused with its rule and its figures."""

import pytest

from rules.facts import Illegal, Refusal
from rules.rolling_stock_stars.moves import (
    Accept,
    Acquire,
    Auction,
    Bid,
    Buy,
    Close,
    Counter,
    Dividend,
    Done,
    Ipo,
    Issue,
    Offer,
    Pass,
    Sell,
)
from tests.rules.rolling_stock_stars.positions import GAME, Table, corp, player


def investing():
    return Table(
        1, player(12, DA=2), player(20), offer="BME MHE BD", DA=corp(10, 0, "WT", 0), SM=corp(12, 0, "BY")
    )


def bidding():
    return investing().play(0, Auction("MHE", 9))


def drawn():
    return bidding().play(1, Pass())


def dealing():
    return Table(
        3,
        player(0, "BSE KME", DA=1),
        player(0, "PR", SM=1),
        player(0, "FRA AKE"),
        foreign=(0, "BY"),
        DA=corp(10, 20, "WT", 0),
        SM=corp(20, 20, "BME MHE", 1),
        VM=corp(5, 0, "BD HE"),
    )


def traded():
    return dealing().play(0, Offer("BSE", "DA", 3))


def paid():
    return dealing().play(0, Acquire("MHE", "DA", 10)).play(1, Accept())


def announced():
    return dealing().play(0, Acquire("BY"))


def proposed():
    return dealing().play(0, Acquire("MHE", "DA", 5), Acquire("BME", "DA", 1), Acquire("PR", "DA", 10))


def spent():
    return dealing().play(0, Acquire("PR", "DA", 20)).play(1, Accept())


def done():
    return dealing().play(0, Done())


def closing():
    return Table(4, player(6, "BME MHE", DA=1), player(9, "BSE"), cost=7, DA=corp(10, 20, "WT", 0))


def paying():
    return Table(6, player(DA=1, SM=1), DA=corp(12, 7, "WT", 0), SM=corp(10, 20, "BY", 0))


def issuing():
    return Table(8, player(DA=1, SM=1), DA=corp(12, 7, "WT", 0), SM=corp(10, 20, "BY", 0))


def floating():
    return Table(9, player(5, "MHE BD", DA=1), DA=corp(14, 7, "WT", 0))


CASES = [
    (investing, 1, Pass(), "the table is waiting for Ann"),
    (investing, 0, Auction("PR"), "PR is not in the offer"),
    (investing, 0, Auction("MHE", 7), "opens at its face value, 8, or more; you bid 7"),
    (investing, 0, Auction("MHE", 13), "that takes 13, and you have 12"),
    (investing, 0, Auction("BD"), "that takes 13, and you have 12"),
    (investing, 0, Buy("JS"), "JS has not been formed"),
    (investing, 0, Buy("DA"), "it holds none of DA"),
    (investing, 0, Buy("SM"), "the next free price up, 13; you have 12"),
    (investing, 0, Sell("SM"), "You hold no share of SM"),
    (investing, 0, Dividend(1), "“dividend” is not possible at this point"),
    (bidding, 1, Bid(9), "must beat the last, which is 9; you bid 9"),
    (bidding, 1, Bid(21), "that takes 21, and you have 20"),
    (bidding, 1, Buy("SM"), "Open to you now: bid and pass"),
    (drawn, 1, Auction("DSB"), "DSB was drawn this turn"),
    (dealing, 0, Acquire("LHR", "DA", 29), "None of them owns LHR"),
    (dealing, 0, Acquire("WT", "DA", 10), "DA already owns WT"),
    (dealing, 0, Acquire("BD", "DA", 10), "VM is in receivership"),
    (dealing, 0, Offer("BSE", "VM", 1), "VM is in receivership"),
    (dealing, 0, Offer("BSE", "JS", 1), "JS has not been formed"),
    (dealing, 0, Acquire("MHE", "DA", 11), "MHE sells for 4 to 10; you said 11"),
    (dealing, 0, Acquire("MHE", "DA", 3), "MHE sells for 4 to 10; you said 3"),
    (dealing, 0, Acquire("PR", "DA", 21), "PR would cost 21; DA can spend 20."),
    (dealing, 0, Acquire("BY", "DA", 12), "BY costs DA 16"),
    (dealing, 0, Acquire("BSE", "SM", 2), "Only its president decides for SM"),
    (dealing, 0, Offer("MHE", "DA", 5), "MHE belongs neither to you"),
    (dealing, 0, Offer("WT", "SM", 10), "WT is all that DA has"),
    (dealing, 1, Acquire("WT", "SM", 10), "WT is all that DA has"),
    (dealing, 2, Acquire("BSE"), "you preside over none"),
    (dealing, 2, Offer("FRA", "DA", 28), "FRA sells for 28 or more"),
    (dealing, 1, Accept(), "No such proposal"),
    (traded, 1, Acquire("BSE", "SM", 2), "changes hands once a turn at most, and BSE already has"),
    (traded, 0, Offer("BSE", "SM", 2), "changes hands once a turn at most, and BSE already has"),
    (paid, 1, Acquire("PR", "SM", 25), "SM can spend 20. Its other 10 came from a sale"),
    (announced, 0, Acquire("KME", "DA", 5), "DA can spend 4. Its other 16"),
    (announced, 1, Acquire("BY"), "that of BY by DA is not settled"),
    (proposed, 0, Acquire("AKE", "DA", 5), "3 proposals open at once"),
    (proposed, 1, Accept("MHE", "DA", 9), "stands at 5"),
    (proposed, 1, Counter(11, "MHE"), "MHE sells for 4 to 10; you said 11"),
    (spent, 0, Acquire("BME", "DA", 1), "DA can spend 0"),
    (
        lambda: (
            dealing()
            .play(2, Offer("AKE", "DA", 3))
            .play(0, Accept())
            .play(1, Offer("MHE", "DA", 4), Offer("PR", "SM", 10))
            .play(0, Accept())
            .play(1, Offer("BME", "DA", 1))
            .play(0, Accept())
        ),
        1,
        Offer("PR", "DA", 10),
        "No sale is open to you",
    ),
    (done, 0, Offer("BSE", "DA", 3), "You said you were done"),
    (closing, 0, Done(), "Your companies bring −11 and you have 6"),
    (closing, 0, Close("WT"), "WT is all that DA has"),
    (closing, 0, Close("BSE"), "BSE belongs neither to you"),
    (paying, 0, Dividend(5), "At a price of 12, the dividend is from 0 to 4"),
    (paying, 0, Dividend(-1), "from 0 to 4"),
    (paying, 0, Dividend(4), "4 on each of 2 issued shares costs 8; DA has 7"),
    (paying, 0, Dividend(1, "SM"), "it is the turn of DA"),
    (issuing, 0, Issue("SM"), "it is the turn of DA"),
    (floating, 0, Ipo("SM", 13, "MHE"), "it is the turn of BD"),
    (floating, 0, Ipo("DA", 13), "DA is already in play"),
    (floating, 0, Ipo("SM", 22), "opening prices are 10, 11, 12, 13, 14, 16, 18, and 20"),
    (floating, 0, Ipo("SM", 14), "DA stands at 14"),
    (floating, 0, Ipo("SM", 10), "2 × 10 − 13 = 7; you have 5"),
]


@pytest.mark.parametrize(("position", "seat", "move", "said"), CASES, ids=[case[3] for case in CASES])
def test_an_illegal_move_is_refused_with_its_rule(position, seat, move, said):
    table = position()
    before = GAME.copy(table.state)
    assert said in table.refusal(seat, move)
    assert table.state == before


def test_the_cases_cover_every_refusal_of_the_game():
    met = set()
    for position, seat, move, _ in CASES:
        table = position()
        with pytest.raises(Illegal) as refused:
            table.play(seat, move)
        met.add(type(refused.value.refusal))
    assert set(GAME.facts(Refusal)) - met == set()
