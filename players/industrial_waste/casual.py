"""A casual player for Müll + Money. It prices each choice in points, one card at a time."""

from collections.abc import Iterator

from rules.chance import Chance
from rules.facts import Move, Seat
from rules.industrial_waste import figures, moves
from rules.industrial_waste.components import BOX, FINES, TRACKS, Card, Rule, Track, Zone, track_points
from rules.industrial_waste.game import IndustrialWasteGame
from rules.industrial_waste.moves import NOTHING, Side
from rules.industrial_waste.state import Auction, Board, Factory, Motion, Phase, View

MILLION = 0.5  # in points
LOAN = 5.0  # −10, less half of the 10 that it brings
MATERIAL = 0.6
ROUNDS_A_STEP = 1.8  # of the leader's growth
PRODUCTIONS_A_ROUND = 0.5
SPECIALITY = 1.6
LEAN_ROUND = 0.5  # the odds that the next round brings no cash
KEPT = 0.6  # a card's worth next round, as a share
PATIENCE = 20  # rounds, after which it ends the game even from behind


def casual(game: IndustrialWasteGame, view: View, chance: Chance) -> Move:
    assert view.seat is not None
    board, manager = view.board, Manager(view.board, view.seat)
    if board.auction:
        return manager.bid(board.auction, chance)
    if board.motion:
        return manager.vote(board.motion)
    if board.phase is Phase.ALERT:
        return moves.Bribe()
    if board.phase is Phase.DRAFT:
        return moves.Take(max(chance.shuffled(board.free_lots), key=manager.lot_worth))
    usable = [f for f in game.forms(view, view.seat) if not f.blocked and f.kind is not moves.Borrow]
    return max((move for form in usable for move in form.moves()), key=manager.urgency)


def final_score(board: Board, seat: Seat) -> int:
    """After a Production in hand if it pays, the wages and the final alert."""
    factory, scores = board.factories[seat], []
    for produces in {False, figures.will_produce(board, seat)}:
        zone = board.zone(board.waste(seat) + produces * factory.tracks[Track.WASTE])
        fine, steps = FINES[zone], figures.steps_back(factory, zone)
        if figures.spared(board, factory) or Card.BRIBERY in factory.cards:
            fine, steps = min(fine, BOX.bribe), 0
        cost = factory.staff + fine - produces * figures.income(board, factory)
        loans = figures.loans_needed(factory, cost)
        cash = factory.cash - cost + BOX.loan * loans
        scores.append(factory.score._replace(cash=cash // 2).total - steps - BOX.loan * loans)
    return max(scores)


def still_to_gain(factory: Factory) -> int:
    """Roughly what a hand can add to the score in the last round, a Production aside."""
    innovation = max(0, figures.best_innovation(factory) - BOX.innovation // 2)
    gains = {Card.GROWTH: 1, Card.INNOVATION: innovation, Card.ADVISOR: 2, Card.MATERIALS: 1}
    return 0 if factory.kept else sum(gains.get(card, 0) for card in factory.cards)


class Manager:
    def __init__(self, board: Board, seat: Seat) -> None:
        self.board, self.seat, self.factory = board, seat, board.factories[seat]
        self.rivals = [factory for other, factory in enumerate(board.factories) if other != seat]
        to_go = BOX.most_growth - max(factory.growth for factory in board.factories)
        self.rounds_left = min(to_go * ROUNDS_A_STEP, BOX.round_limit - board.round)
        self.productions = self.rounds_left * PRODUCTIONS_A_ROUND
        self.needs, self.uses, self.makes = (self.factory.tracks[track] for track in TRACKS)

    def spending(self, cost: int) -> float:
        """With the loans that it would add, for this round's wages and perhaps the next's."""
        factory = self.factory
        producing = Card.PRODUCTION in factory.cards and self.can(moves.Produce)
        expected = figures.income(self.board, factory) if producing and 0 <= cost <= factory.cash else 0
        risk = 0.0
        for rounds, odds in ((1, 1 - LEAN_ROUND), (2 if self.rounds_left else 1, LEAN_ROUND)):
            due = rounds * factory.staff - expected
            risk += odds * (figures.loans_needed(factory, due + cost) - figures.loans_needed(factory, due))
        return cost * MILLION + risk * LOAN

    def can(self, kind: type[Move]) -> bool:
        return figures.obstacle(self.board, self.seat, kind) is None

    def pollution(self, change: int) -> float:
        """What a change in the waste costs: the next alert, and the room for later productions."""
        board, now = self.board, self.board.waste(self.seat)

        def burden(waste: int) -> float:
            zone = board.zone(waste)
            alert = FINES[zone] * MILLION + figures.steps_back(self.factory, zone)
            return 0.7 * alert + min(0.5, 0.2 * self.rounds_left) * waste

        return burden(max(0, now + change)) - burden(now)

    def worth(self, move: Move) -> float:
        """What using a card gains."""
        factory, advisor = self.factory, moves.advised(move)
        times = 2 if advisor else 1
        match move:
            case moves.Produce():
                income = -self.spending(-figures.income(self.board, factory, advisor))
                return income - self.pollution(self.makes) - MATERIAL * self.uses * (self.rounds_left > 0)
            case moves.Sell():
                return times * self.uses * 0.45 + 2 * (factory.materials < self.uses)
            case moves.Grow():
                steps = min(times, BOX.most_growth - factory.growth)
                if factory.growth + steps == BOX.most_growth and self.should_play_on(steps):
                    return -1
                return steps * (2 + self.productions * MILLION + 0.15 * self.board.round)
            case moves.Fire():
                fired = min(times, factory.staff - 1)
                saved = fired * (self.rounds_left + 1) * MILLION
                return saved if factory.staff - fired >= self.needs or self.idle_for_good() else -9
            case moves.Hire():
                return 9 if factory.staff < self.needs and self.rounds_left else -9
            case moves.Innovate(track, second):
                return self.innovation([track, Track(second)] if advisor else [track])
            case moves.Recycle():
                return -self.pollution(-times * figures.recycling(self.board))
            case moves.Transfer():
                return 0.6 - self.pollution(-1)
            case moves.Repay():
                return BOX.loan - self.spending(BOX.loan) - 0.1
            case moves.Negotiate(rule, repealed, clean):
                gain = (
                    -self.liking(repealed) if repealed else 0 if rule == NOTHING else self.liking(Rule(rule))
                )
                return gain + (-self.pollution(-1) - self.spending(1) + 0.1 if clean else 0)
        return 0

    def idle_for_good(self) -> bool:
        return not self.rounds_left and Card.PRODUCTION not in self.factory.cards

    def should_play_on(self, steps: int) -> bool:
        """Ending the game is for the winner. This is the one time that it counts its rivals' cash."""
        board = self.board
        if board.reached_top or board.round >= PATIENCE:
            return False
        rivals = (seat for seat in range(len(board.factories)) if seat != self.seat)
        best = max(final_score(board, seat) + still_to_gain(board.factories[seat]) for seat in rivals)
        return final_score(board, self.seat) + steps <= best

    def innovation(self, steps: list[Track]) -> float:
        tracks, gain = dict(self.factory.tracks), 0.0
        later = {
            Track.STAFF: 0.25 * self.rounds_left * (self.factory.staff <= self.needs),
            Track.MATERIALS: 0.45 * self.productions,
            Track.WASTE: 0.55 * self.productions,
        }
        # A speciality, so that a table of computers does not build the same factory four times.
        later[TRACKS[(self.seat + self.board.opener) % len(TRACKS)]] += SPECIALITY
        for track in steps:
            gain += track_points(tracks[track] - 1) - track_points(tracks[track]) + later[track]
            tracks[track] -= 1
        cost = sum(figures.innovation_cost(self.board, track) for track in steps)
        return gain + len(steps) * min(1, self.rounds_left) - self.spending(cost)

    def uses_of(self, card: Card, advisor: bool = False) -> Iterator[Move]:
        if card is Card.INNOVATION:
            for track in TRACKS:
                if self.factory.tracks[track] > 1 + advisor:
                    yield moves.Innovate(track, track if advisor else NOTHING)
        elif card is Card.NEGOTIATION:
            yield from (moves.Negotiate(rule) for rule in figures.proposable(self.board))
        elif not (advisor and card is Card.GROWTH and self.board.options.variant):
            for kind, its_card in moves.CARD_OF.items():
                if its_card is card and self.can(kind):
                    yield kind(**{"advisor": True} if advisor and kind.__struct_fields__ else {})

    def card_worth(self, card: Card, beside: list[Card]) -> float:
        if card is Card.BRIBERY:
            zone = self.board.zone(self.board.waste(self.seat))
            return 0.3 if zone is Zone.GREEN else 0.6 * FINES[zone]
        if card is Card.PRODUCTION and not self.can(moves.Produce):
            return 0.7 * self.worth(moves.Produce()) if Card.MATERIALS in beside else 2
        best = max([0.0, *map(self.worth, self.uses_of(card))])
        if card is Card.ADVISOR:
            for partner in beside:
                if partner is not card:
                    doubled = max([0.0, *map(self.worth, self.uses_of(partner, advisor=True))])
                    best = max(best, 1, doubled - self.card_worth(partner, []))
        return best

    def lot_worth(self, number: int) -> float:
        cards = self.board.lots[number - 1].cards
        return sum(self.card_worth(card, cards + self.factory.cards) for card in cards)

    def urgency(self, move: Move) -> float:
        """The best use goes first. A card that is no use yet waits, to be kept if it comes last."""
        cards, lasts = self.factory.cards, self.rounds_left > 0
        match move:
            case moves.Keep():
                useless_later = not lasts and cards[0] is not Card.BRIBERY
                return 0.01 if useless_later else max(0.01, KEPT * self.card_worth(cards[0], []))
            case moves.Discard(card):
                assert card
                return -0.05 * self.card_worth(card, cards)
            case moves.Sell() if Card.PRODUCTION in cards and self.factory.materials < self.uses:
                return 20 + self.worth(move)
        return self.worth(move)

    def bid(self, auction: Auction, chance: Chance) -> Move:
        last = len(auction.bidders) == 1
        if auction.lot:
            others = [self.lot_worth(number) for number in self.board.free_lots if number != auction.lot]
            worth = self.lot_worth(auction.lot) - sum(others) / len(others)
        else:
            worth = self.materials_worth(auction.materials)
            if last:
                worth -= auction.bid * MILLION  # what the seller gives up by not selling
        least = auction.bid + 1
        # An early bidder speaks only once, so it must bid enough to put off the others.
        aim = least if last else max(least, round(worth / MILLION * 0.55) + chance.below(3) - 1)
        for amount in range(min(aim, BOX.most_bid), least - 1, -1):
            if self.spending(amount) < worth:
                return moves.Raise() if amount == least else moves.Bid(amount)
        return moves.Pass()

    def materials_worth(self, count: int) -> float:
        factory = self.factory
        in_hand = factory.cards.count(Card.PRODUCTION)
        wanted = self.uses * min(2, in_hand + self.productions) - factory.materials
        useful = min(count, max(0, wanted))
        unblocks = factory.materials < self.uses <= factory.materials + count
        return useful * MATERIAL + unblocks * (4 if in_hand else min(2, self.rounds_left))

    def liking(self, rule: Rule) -> float:
        """How much better off a rule leaves this factory than its rivals."""
        board, variant = self.board, BOX.variant
        makes = [rival.tracks[Track.WASTE] for rival in self.rivals]
        cleaner = sum(makes) / len(makes) - self.makes
        crowded = board.common_waste / board.store[0]
        match rule:
            case Rule.TAX:
                return 0.5 * cleaner
            case Rule.SHUTDOWN:
                return -1 if self.makes >= variant.dirty else 0.8 * (max(makes) >= variant.dirty)
            case Rule.LABEL:
                return 2 if self.makes <= variant.clean else 0.4 * cleaner + 0.2
            case Rule.SUBSIDY:
                return 0.3 * (self.makes - 2.5)
            case Rule.SORTING:
                return crowded - 0.3
            case Rule.CLEAN_UP:
                return 0.4 * (crowded - 0.7)
            case Rule.AUCTIONS:
                return 0.5 if self.factory.votes == 3 else -0.5
        return 0

    def vote(self, motion: Motion) -> Move:
        gain = self.liking(motion.rule) * (-1 if motion.repeal else 1)
        safe = self.board.zone(self.board.common_waste) is Zone.GREEN
        bribe = Card.BRIBERY in self.factory.cards and self.factory.cash > self.factory.staff
        return moves.Vote(Side.FOR if gain > 0 else Side.AGAINST, bribe and safe and abs(gain) >= 0.5)
