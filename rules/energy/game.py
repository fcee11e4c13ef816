from collections.abc import Iterable, Sequence

from rules.chance import Chance
from rules.contract import Decision, Game, Outcome, Step, ranked
from rules.energy import facts, forms, turn
from rules.energy.components import BOX, CARDS, CORNERS, ENERGIES
from rules.energy.state import Board, Nation, Options, Phase, Programme, State, View
from rules.facts import Ask, Ending, Event, Move, Refusal, Seat, Unfinished
from rules.forms import Choice, Form, Number, Values


class EnergyGame(Game[State, View, Options]):
    id = "energy"
    command = "energy"
    seats = range(2, 5)
    moves = (facts.Roll, facts.Buy, facts.Sell, facts.Pass, facts.Fluctuate, facts.Play)
    state_type = State
    options_form = Form(
        Options,
        "options",
        {
            "programme": Choice(tuple(Programme), Options().programme),
            "round_limit": Number(10, 200, 10, Options().round_limit),
        },
    )

    def deal(self, seats: int, options: Options, chance: Chance) -> Step[State]:
        deck = chance.shuffled(CARDS)
        dealt = seats * BOX.cards_dealt
        hands = [deck[seat:dealt:seats] for seat in range(seats)]
        prices = {energy: chance.die() for energy in ENERGIES}
        nations = [
            Nation(
                CORNERS[seat],
                BOX.starting_cash,
                dict.fromkeys(ENERGIES, 0),
                ENERGIES[seat:] + ENERGIES[:seat] if options.programme is Programme.IMPOSED else None,
            )
            for seat in range(seats)
        ]
        first = chance.highest_roller(seats)
        oil, coal, gas, uranium = prices.values()
        events: list[Event] = [facts.Opened(oil, coal, gas, uranium, first)]
        events += [facts.Dealt(tuple(hand), audience=(seat,)) for seat, hand in enumerate(hands)]
        return Step(State(Board(options, nations, prices, first, []), hands, deck[dealt:]), events)

    def awaited(self, state: State) -> Sequence[Decision]:
        board = state.board
        ask: Ask
        match board.phase:
            case Phase.OVER:
                return []
            case Phase.ROLL:
                ask = facts.ToRoll(0 if board.card_played else len(state.hands[board.active]))
            case Phase.FLUCTUATE:
                ask = facts.ToFluctuate(tuple(sorted(board.dice, reverse=True)))  # as the controls ask
            case Phase.TRADE:
                ask = facts.ToTrade(board.market, board.prices[board.market])
        return [Decision(board.active, ask, str(board.step))]

    def view(self, state: State, seat: Seat | None) -> View:
        hand = [] if seat is None else state.hands[seat]
        return View(seat, state.board, hand, [len(cards) for cards in state.hands])

    def forms(self, view: View, seat: Seat) -> Sequence[Form[Move]]:
        return list(forms.forms(view)) if seat == view.board.active else []

    def why_not(self, view: View, seat: Seat, kind: type[Move], given: Values) -> Refusal | None:
        if kind is not facts.Play or seat != view.board.active:
            return None
        if view.board.phase is not Phase.ROLL:
            return facts.CardAfterRoll()
        if view.board.card_played:
            return facts.OneCardATurn()
        return facts.NotInHand(given["card"]) if given.get("card") in CARDS else None

    def apply(self, state: State, seat: Seat, move: Move, chance: Chance) -> Iterable[Event]:
        return turn.apply(state, move, chance)

    def imagine(self, view: View, chance: Chance) -> State:
        seen = {*view.hand, *view.board.discards}
        unseen = chance.shuffled(card for card in CARDS if card not in seen)
        hands = [
            view.hand if seat == view.seat else [unseen.pop() for _ in range(size)]
            for seat, size in enumerate(view.hand_sizes)
        ]
        return State(view.board, hands, unseen)

    def reshuffle(self, state: State, chance: Chance) -> None:
        state.deck = chance.shuffled(state.deck)

    def fallback(self, view: View) -> Move:
        board = view.board
        if board.phase is not Phase.FLUCTUATE:
            return facts.Roll() if board.phase is Phase.ROLL else facts.Pass()
        # Raising the cheapest energies is always legal, and the least likely to pay anyone.
        low, next_low = sorted(ENERGIES, key=board.prices.__getitem__)[:2]
        if len(board.dice) == 1:
            return facts.Fluctuate(low, board.dice[0])
        return facts.Fluctuate(low, max(board.dice), next_low, min(board.dice))

    def hand(self, view: View) -> object:
        return view.hand

    def outcome(self, state: State) -> Outcome | None:
        return self.standing(state) if state.board.phase is Phase.OVER else None

    def standing(self, state: State) -> Outcome:
        """As at the round limit. Each unit in the programme scores as much as the whole goal in cash."""
        board, winner = state.board, state.board.winner
        ending: Ending = Unfinished()
        if board.phase is Phase.OVER:
            ending = facts.RoundLimit(board.round) if winner is None else facts.Completed(winner)
        return Outcome(
            ranks=ranked([(seat == winner, n.filled, n.cash) for seat, n in enumerate(board.nations)]),
            scores=tuple(BOX.goal * n.filled + min(n.cash, BOX.goal) for n in board.nations),
            ending=ending,
            rounds=board.round,
            order=self.opening_order(state),
            by_rules=winner is not None,
            exported=tuple(nation.cash for nation in board.nations),
        )

    def opening_order(self, state: State) -> tuple[Seat, ...]:
        return tuple(state.board.clockwise(state.board.first))
