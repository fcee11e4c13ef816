from collections.abc import Iterable, Sequence

from rules.chance import Chance
from rules.contract import Decision, Game, Outcome, Step, ranked
from rules.facts import Ask, Ending, Event, Move, Refusal, Seat, Unfinished
from rules.forms import Choice, Form, Several, Values
from rules.industrial_waste import auctions, events, figures, forms, moves, orders, rounds, standing
from rules.industrial_waste.components import FINES, TRACK_START, TRACKS, Card, Rule, full_deck
from rules.industrial_waste.moves import MOVES, Side
from rules.industrial_waste.orders import ORDERS
from rules.industrial_waste.state import Ballot, Board, Factory, Options, Phase, State, View
from rules.orders import Advice, Order

MENU = Several(tuple(Rule), 1, len(Rule), tuple(Rule))


class IndustrialWasteGame(Game[State, View, Options]):
    id = "industrial-waste"
    command = "waste"
    seats = range(2, 5)
    moves = MOVES
    orders = ORDERS
    state_type = State
    options_form = Form(
        Options,
        "options",
        {
            "variant": Choice((False, True), False),
            "proposals": lambda values: MENU if values["variant"] else None,
            "open_cash": Choice((False, True), False),
        },
    )

    def deal(self, seats: int, options: Options, chance: Chance) -> Step[State]:
        factories = [Factory(dict.fromkeys(TRACKS, TRACK_START), []) for _ in range(seats)]
        first = chance.die(seats) - 1
        board = Board(options, factories, first, first, lots=[], discards=[], rules=[], suspects=[])
        state = State(board, chance.shuffled(full_deck(options.variant)), {})
        return Step(state, list(rounds.begin_round(state, chance)))

    def awaited(self, state: State) -> Sequence[Decision]:
        board = state.board
        return [Decision(seat, ask(board, seat), str(board.step)) for seat in board.waiting_for]

    def view(self, state: State, seat: Seat | None) -> View:
        return View(seat, state.board, None if seat is None else state.ballots.get(seat))

    def forms(self, view: View, seat: Seat) -> Sequence[Form[Move]]:
        return list(forms.forms(view, seat))

    def why_not(self, view: View, seat: Seat, kind: type[Move], given: Values) -> Refusal | None:
        return forms.why_not(view.board, seat, kind, given)

    def apply(self, state: State, seat: Seat, move: Move, chance: Chance) -> Iterable[Event]:
        return rounds.apply(state, seat, move, chance)

    def imagine(self, view: View, chance: Chance) -> State:
        board = view.board
        ballots = {}
        for seat, factory in enumerate(board.factories):
            if seat == view.seat and view.ballot:
                ballots[seat] = view.ballot
            elif board.motion and seat not in board.motion.voters:
                bribe = Card.BRIBERY in factory.cards and chance.pick((False, True))
                ballots[seat] = Ballot(chance.pick(tuple(Side)), bribe)
        return State(board, chance.shuffled(board.unseen.elements()), ballots)

    def reshuffle(self, state: State, chance: Chance) -> None:
        state.deck = chance.shuffled(state.deck)

    def fallback(self, view: View) -> Move:
        """It spends nothing that it can avoid, changes no rule and adds no waste."""
        board = view.board
        match board.phase:
            case Phase.DRAFT:
                return moves.Take(board.free_lots[0])
            case Phase.AUCTION:
                return moves.Pass()
            case Phase.ALERT:
                return moves.Bribe()
            case Phase.VOTE:
                return moves.Vote(Side.AGAINST)
        cards = board.factories[board.active].cards
        if len(cards) == 1:
            return moves.Keep()
        if Card.MATERIALS in cards:
            return moves.Sell()
        return moves.Discard(min(cards, key=lambda card: card is Card.BRIBERY))

    def order_forms(self, view: View) -> Sequence[Form[Order]]:
        return [] if view.seat is None else list(orders.order_forms(view.board, view.seat))

    def lodge(self, view: View, order: Order) -> Order:
        assert view.seat is not None
        return orders.lodge(view.board, view.seat, order)

    def observe(self, seat: Seat, order: Order, events: Sequence[Event]) -> Order:
        return orders.observe(seat, order, events)

    def follow(self, view: View, order: Order) -> Advice:
        assert view.seat is not None
        return orders.follow(view.board, view.seat, order)

    def hand(self, view: View) -> object:
        if view.seat is None or view.board.options.open_cash:
            return None
        return view.board.factories[view.seat].cash

    def outcome(self, state: State) -> Outcome | None:
        return self.standing(state) if state.board.phase is Phase.OVER else None

    def standing(self, state: State) -> Outcome:
        """The final score, after the wages that are due and a final alert."""
        board, factories, over = state.board, state.board.factories, state.board.phase is Phase.OVER
        ending: Ending = (events.ReachedTop if board.reached_top else events.RoundLimit)(board.round)
        if not over:
            ending, factories = Unfinished(), [standing.settled(board, s) for s in range(len(factories))]
        return Outcome(
            ranks=ranked([factory.merit for factory in factories]),
            scores=tuple(factory.score.total for factory in factories),
            ending=ending,
            rounds=board.round,
            order=self.opening_order(state),
            by_rules=over and board.reached_top,
        )

    def opening_order(self, state: State) -> tuple[Seat, ...]:
        return tuple(state.board.clockwise(state.board.opener))


def ask(board: Board, seat: Seat) -> Ask:
    if sale := board.auction:
        own = seat == board.active
        return events.ToBid(sale.materials, sale.lot or 0, sale.bid, sale.leader, board.active, own)
    if board.motion:
        return events.ToVote(board.motion.rule, board.motion.repeal)
    if board.phase is Phase.ALERT:
        zone = board.zone(board.waste(seat))
        return events.ToBribe(FINES[zone], figures.steps_back(board.factories[seat], zone))
    if board.phase is Phase.DRAFT:
        return events.ToTake(auctions.lots_are_auctioned(board))
    return events.ToPlay(len(board.factories[seat].cards) == 1, board.last_round)
