import random
from collections import Counter
from collections.abc import Iterable, Sequence

from rules.chance import Chance
from rules.contract import Decision, Game, Outcome, Step, ranked
from rules.facts import Ask, Ending, Event, Move, Refusal, Seat, Unfinished
from rules.forms import Choice, Form, Number, Values
from rules.orders import Advice, Order
from rules.ssii import cards, events, forms, moves, offer_forms, turn
from rules.ssii import orders as declining
from rules.ssii.components import BATCH, DECK, DOLLAR, SITES
from rules.ssii.state import Agenda, Board, Finish, Firm, Options, Phase, State, View


def _length(values: Values) -> Number | None:
    return Number(4, 24, 1, Options().length) if values["finish"] is Finish.ROUNDS else None


def _fortune(values: Values) -> Number | None:
    return Number(30, 200, 10, Options().fortune) if values["finish"] is Finish.FORTUNE else None


class SsiiGame(Game[State, View, Options]):
    id = "ssii"
    command = "ssii"
    seats = range(2, 7)
    moves = (*moves.TURN_MOVES, *moves.CONTRACT_MOVES)
    orders = (declining.DeclineOffers,)
    state_type = State
    options_form = Form(
        Options,
        "options",
        {"finish": Choice(tuple(Finish), Options().finish), "length": _length, "fortune": _fortune},
    )

    def deal(self, seats: int, options: Options, chance: Chance) -> Step[State]:
        first = chance.highest_roller(seats, 20)
        sites = {site: cards.new_client() for site in SITES[:seats]}
        board = Board(options, first, [Firm(0, []) for _ in range(seats)], sites, Agenda())
        state = State(board, [[] for _ in range(seats)], chance.shuffled(DECK))
        dealt = [turn.found_firm(state, seat) for seat in range(seats)]
        # Dealing took only Batch cards, which left the TP cards bunched on top.
        state.pile = chance.shuffled(state.pile)
        return Step(state, [events.Opened(first), *dealt, *turn.begin_turn(state, chance)])

    def awaited(self, state: State) -> Sequence[Decision]:
        board = state.board
        ask: Ask
        match board.phase:
            case Phase.OVER:
                return []
            case Phase.RESTART:
                ask = events.ToRestart()
            case Phase.ACT:
                ask = events.ToAct(board.agenda.actions)
            case Phase.BOOK:
                ask = events.ToBook(turn.bookings_left(board))
            case Phase.DISCARD:
                ask = events.ToDiscard(turn.excess(state))
        answers = [
            Decision(offer.reader, events.ToAnswer(offer.number, offer.author), f"o{offer.number}", False)
            for offer in board.offers
        ]
        return [Decision(board.active, ask, f"{board.turn}.{board.step}"), *answers]

    def view(self, state: State, seat: Seat | None) -> View:
        sales = state.board.cards_for_sale()
        aside = {number: state.aside[number] for number, terms in sales.items() if seat in terms.sides}
        asked = (o.number for o in state.board.offers if o.asks_for_card and seat in o.terms.sides)
        aside |= {number: state.wanted[number] for number in asked}
        sizes = [state.held(other) for other in range(len(state.hands))]
        return View(seat, state.board, [] if seat is None else state.hands[seat], sizes, aside)

    def forms(self, view: View, seat: Seat) -> Sequence[Form[Move]]:
        board = view.board
        if board.phase is Phase.OVER:
            return []
        found = list(offer_forms.answers(view, seat))
        if seat == board.active:
            found += forms.forms(view)
        found += offer_forms.proposals(view, seat)
        if view.seat is not None:
            found += offer_forms.ways_out(board, seat)
        if seat == board.active and board.phase is not Phase.DISCARD:
            spent = board.phase is Phase.ACT and not board.agenda.actions
            found.append(Form(moves.End, forms.key(board), quiet=not spent))
        return found

    def why_not(self, view: View, seat: Seat, kind: type[Move], given: Values) -> Refusal | None:
        if kind in moves.CONTRACT_MOVES:
            return offer_forms.why_not(view.board, seat, kind)
        return forms.why_not(view.board, kind, given) if seat == view.board.active else None

    def apply(self, state: State, seat: Seat, move: Move, chance: Chance) -> Iterable[Event]:
        return turn.apply(state, seat, move, chance)

    def imagine(self, view: View, chance: Chance) -> State:
        board, sales = view.board, view.board.cards_for_sale()
        bugs = [client.bug for client in board.sites.values()] + [firm.bug for firm in board.firms]
        unseen = Counter(DECK) - Counter([*view.hand, *filter(None, [*map(view.aside.get, sales), *bugs])])
        # One draw seeds both shuffles: a hash for each card would be most of the cost of a preview.
        draw = random.Random(chance.below(2**64)).random
        batch = sorted((card for card in unseen.elements() if card in BATCH), key=lambda _: draw())
        aside = {number: view.aside.get(number) or batch.pop() for number in sales}
        sellers = [terms.seller for terms in sales.values()]
        hands = [
            view.hand if seat == view.seat else [batch.pop() for _ in range(size - sellers.count(seat))]
            for seat, size in enumerate(view.hand_sizes)
        ]
        pile = sorted(batch + [card for card in unseen.elements() if card not in BATCH], key=lambda _: draw())
        asked = (offer.number for offer in board.offers if offer.asks_for_card)
        wanted = {
            number: view.aside.get(number) or sorted(BATCH)[int(draw() * len(BATCH))] for number in asked
        }
        return State(board, hands, pile, aside, wanted)

    def reshuffle(self, state: State, chance: Chance) -> None:
        state.pile = chance.shuffled(state.pile)

    def fallback(self, view: View) -> Move:
        board = view.board
        if view.seat != board.active:
            return moves.Decline(next(offer.number for offer in board.offers if offer.reader == view.seat))
        if board.phase is Phase.DISCARD:
            return moves.Discard(view.hand[-1])
        # A plain visit keeps an appointment, where ending the turn would bring a penalty.
        kept = board.appointments(board.active) if board.phase is Phase.ACT else []
        if kept and board.agenda.actions:
            return moves.Visit(kept[0])
        return moves.Restart() if board.phase is Phase.RESTART else moves.End()

    def hand(self, view: View) -> object:
        return view.hand, sorted(view.aside.values())

    def order_forms(self, view: View) -> Sequence[Form[Order]]:
        return declining.order_forms(view)

    def lodge(self, view: View, order: Order) -> Order:
        assert isinstance(order, declining.DeclineOffers)
        return declining.lodge(view, order)

    def follow(self, view: View, order: Order) -> Advice:
        assert isinstance(order, declining.DeclineOffers)
        return declining.follow(view, order)

    def outcome(self, state: State) -> Outcome | None:
        return self.standing(state) if state.board.phase is Phase.OVER else None

    def standing(self, state: State) -> Outcome:
        """The final score, once every firm has had this round's accounts."""
        board, seats = state.board, range(len(state.hands))
        ending: Ending = events.LastRound(board.round)
        if board.phase is not Phase.OVER:
            ending, board = Unfinished(), turn.with_round_counted(self.copy(state))
        elif board.reached is not None:
            ending = events.Fortune(board.reached, board.options.fortune)
        elif board.options.finish is Finish.FORTUNE:
            ending = events.RoundLimit(board.round)
        scores = [board.score(seat) for seat in seats]
        return Outcome(
            ranks=ranked([(0, 0) if board.firms[seat].bankrupt else (1, scores[seat]) for seat in seats]),
            scores=tuple(score // DOLLAR for score in scores),  # the ranks count the halves too
            ending=ending,
            rounds=board.round,
            order=self.opening_order(state),
            by_rules=not isinstance(ending, events.RoundLimit | Unfinished),
        )

    def opening_order(self, state: State) -> tuple[Seat, ...]:
        seats = len(state.hands)
        return tuple((state.board.first + seat) % seats for seat in range(seats))
