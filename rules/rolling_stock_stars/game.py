from collections.abc import Iterator, Sequence

from rules.chance import Chance
from rules.contract import Decision, Game, Outcome, Step, ranked
from rules.facts import Ask, Ending, Event, Move, Refusal, Seat, Unfinished
from rules.forms import Form, Values
from rules.orders import Advice, Order
from rules.rolling_stock_stars import accounts, asks, deck, moves, turn
from rules.rolling_stock_stars.components import BOX, TOP, face
from rules.rolling_stock_stars.events import Opened
from rules.rolling_stock_stars.orders import following, kinds, setting
from rules.rolling_stock_stars.phases import closing, dividends
from rules.rolling_stock_stars.state import Board, Options, Owner, Phase, Player, State, View


class RollingStockStars(Game[State, View, Options]):
    id = "rolling-stock-stars"
    command = "rss"
    seats = range(2, 7)
    moves = moves.MOVES
    orders = kinds.ORDERS
    state_type = State
    options_form = Form(Options, "options")

    def deal(self, seats: int, options: Options, chance: Chance) -> Step[State]:
        order, cash = chance.shuffled(range(seats)), BOX.setups[seats].cash
        cards = deck.stacked(seats, chance)
        offer, rest = sorted(cards[:seats], key=face), cards[seats:]
        players = [Player(cash, []) for _ in order]
        state = State(Board(players, order, list(order), Owner(BOX.foreign_cash, []), len(rest), offer), rest)
        opened = Opened(tuple(order), cash, tuple(offer))
        return Step(state, [opened, *turn.enter(state, Phase.INVESTMENT), *turn.carry_on(state)])

    def awaited(self, state: State) -> Sequence[Decision]:
        return awaited(state.board)

    def view(self, state: State, seat: Seat | None) -> View:
        return View(seat, state.board)

    def forms(self, view: View, seat: Seat) -> Sequence[Form[Move]]:
        board = view.board
        return [] if board.over else list(turn.PLAYED[board.phase].forms(board, seat))

    def why_not(self, view: View, seat: Seat, kind: type[Move], given: Values) -> Refusal | None:
        return turn.PLAYED[view.board.phase].why_not(view.board, seat, kind, given)

    def apply(self, state: State, seat: Seat, move: Move, chance: Chance) -> Iterator[Event]:
        yield from turn.PLAYED[state.board.phase].apply(state.board, seat, move)
        yield from turn.carry_on(state)

    def imagine(self, view: View, chance: Chance) -> State:
        return State(view.board, deck.stacked(len(view.board.players), chance, deck.seen(view.board)))

    def reshuffle(self, state: State, chance: Chance) -> None:
        state.deck = deck.stacked(len(state.board.players), chance, deck.seen(state.board))

    def fallback(self, view: View) -> Move:
        board, seat = view.board, view.seat
        assert seat is not None
        match next(decision.ask for decision in awaited(board) if decision.seat == seat):
            case asks.ToAnswer(corp=corp, company=company):
                return moves.Decline(company, corp)
            case asks.ToClose() if closing.shortfall(board, seat):
                own = board.players[seat].companies
                return moves.Close(min(own, key=lambda company: accounts.net_income(board.costs, [company])))
            case asks.ToDeal() | asks.ToClose():
                return moves.Done()
            case asks.ToPay(corp):
                return moves.Dividend(0, corp)
        return moves.Pass()

    def order_forms(self, view: View) -> Sequence[Form[Order]]:
        board, seat = view.board, view.seat
        return [] if board.over or seat is None else list(setting.forms(board, seat, _asked(view)))

    def lodge(self, view: View, order: Order) -> Order:
        assert view.seat is not None
        return setting.lodge(view.board, view.seat, order)

    def default_orders(self, view: View) -> Sequence[Order]:
        return [kinds.CloseNothing()]

    def follow(self, view: View, order: Order) -> Advice:
        assert view.seat is not None
        return following.follow(view.board, view.seat, _asked(view), order)

    def outcome(self, state: State) -> Outcome | None:
        return self.standing(state) if state.board.over else None

    def standing(self, state: State) -> Outcome:
        """Net worth, once dividends under way are all paid. An open auction has cost nobody anything."""
        board = state.board
        paying = board.phase is Phase.DIVIDENDS and not board.over
        scores = accounts.worths(dividends.finished(board) if paying else board)
        ranks = ranked([(score, -board.order.index(seat)) for seat, score in enumerate(scores)])
        ending = _ending(board) if board.over else Unfinished()
        return Outcome(ranks, scores, ending, board.turn, self.opening_order(state), board.over)

    def opening_order(self, state: State) -> tuple[Seat, ...]:
        return tuple(state.board.opening)


def awaited(board: Board) -> list[Decision]:
    return [] if board.over else turn.PLAYED[board.phase].awaited(board)


def _asked(view: View) -> list[Ask]:
    return [decision.ask for decision in awaited(view.board) if decision.seat == view.seat]


def _ending(board: Board) -> Ending:
    top = tuple(corp for corp in board.price_order if board.corps[corp].price == TOP)
    if board.phase is Phase.INVESTMENT:
        return asks.BoughtAtTop(top[0])
    return asks.StoodAtTop(top, board.flipped) if top else asks.LastTurnPlayed()
