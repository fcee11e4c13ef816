"""Why a move is good, in the figures that the player weighed. The words are in `ssii.hints.ftl`."""

from players.advice import Why
from rules.facts import Seat
from rules.ssii.components import DOLLAR, CardId, Grade, Money, Site


def money(dollars: float) -> Money:
    return round(dollars * DOLLAR)


class Earns(Why):
    site: Site
    grade: Grade
    chance: int
    pay: Money
    turns: int


class WinsClient(Why):
    site: Site
    points: int


class GetsAppointment(Why):
    site: Site


class OpensPlace(Why):
    site: Site
    places: int


class SwapsBeginner(Why):
    site: Site


class MakesExperienced(Why):
    bonus: int


class HiresAfterwards(Why):
    grade: Grade
    chance: int


class RaisesChance(Why):
    before: int
    after: int


class GivesAction(Why):
    pass


class Climbs(Why):
    site: Site
    rank: int


class KeepsAppointment(Why):
    site: Site


class FillsPlace(Why):
    grade: Grade
    chance: int


class ScoresHead(Why):
    grade: Grade
    chance: int
    points: int
    cost: Money


class HiresAhead(Why):
    grade: Grade
    chance: int
    wait: int
    pay: Money


class HiresPupil(Why):
    chance: int
    points: int


class FreesCandidate(Why):
    site: Site
    grade: Grade


class FreesSeats(Why):
    seats: int


class Teaches(Why):
    pupils: int
    rounds: int
    points: int


class Books(Why):
    site: Site
    free: int
    chance: int


class Evicts(Why):
    site: Site
    rival: Seat
    grade: Grade
    pay: Money
    turns: int


class BringsCandidates(Why):
    count: int


class MovesCash(Why):
    amount: Money


class Poaches(Why):
    rival: Seat
    grade: Grade
    points: int


class BetterPlayed(Why):
    played: Money
    kept: Money


class LeastUseful(Why):
    card: CardId
    kept: Money


class NothingPays(Why):
    actions: int
    cards: int


class NoMoreSites(Why):
    booked: int


class StartsAgain(Why):
    cash: Money


class GoodPrice(Why):
    """What the reader gets and gives under a contract."""

    gets: Money
    gives: Money


class BadPrice(Why):
    gets: Money
    gives: Money


class HelpsRival(Why):
    rival: Seat
    gain: Money
    yours: Money


class CouldBreak(Why):
    rival: Seat
    penalty: Money
    yours: Money


class RisksPenalty(Why):
    gain: Money
    penalty: Money


class CannotHonour(Why):
    pass


class CannotSign(Why):
    pass


class FairTerms(Why):
    price: Money
    worth: Money
    theirs: Money


class StaleOffer(Why):
    pass
