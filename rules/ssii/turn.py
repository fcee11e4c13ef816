"""The eight steps of a turn, and founding and losing a firm."""

from collections.abc import Iterator

from rules.chance import Chance
from rules.facts import Event, Move, Refusal, Seat
from rules.ssii import actions, cards, contracts, events, moves, odds, offers, refusals, staff
from rules.ssii.components import BATCH, BOX, SITES, Do, Grade, Site, bug_effect, halves
from rules.ssii.events import Result
from rules.ssii.state import Agenda, Board, Finish, Line, Person, Phase, State


def apply(state: State, seat: Seat, move: Move, chance: Chance) -> Iterator[Event]:
    board = state.board
    if seat == board.active:
        board.step += 1
    elif isinstance(move, moves.Accept | moves.Break):
        board.asides += 1
    if isinstance(move, moves.CONTRACT_MOVES):
        yield from offers.apply(state, seat, move)
    else:
        yield from _take_turn(state, move, chance)
    yield from contracts.recall(state)
    # Checked after any move: a card sold out of turn may have been the one too many.
    if board.phase is Phase.DISCARD and not excess(state):
        yield from _close_accounts(state, chance)


def _take_turn(state: State, move: Move, chance: Chance) -> Iterator[Event]:
    board, seat = state.board, state.board.active
    match move:
        case moves.Place(Site() as site, grade, rank):
            yield from actions.visit(board, site, grade, rank, chance)
        case moves.Visit(Site() as site, rank):
            yield from actions.visit(board, site, None, rank, chance)
        case moves.Interview(Grade() as grade):
            yield from actions.interview(board, grade, chance)
        case moves.Train(Grade() as grade):
            yield from actions.train(board, grade)
        case moves.Withdraw(Site() as site, int(rank)):
            yield from actions.withdraw(board, site, rank)
        case moves.Play(card, site, rival):
            state.hands[seat].remove(card)
            yield events.Played(seat, card)
            yield from cards.resolve(state, card, chance, site, rival)
        case moves.End() if board.phase is Phase.ACT:
            yield from _end_active_period(state)
        case moves.End() if board.phase is Phase.RESTART:
            yield events.SatOut(seat)
            yield from _next_turn(state, chance)
        case moves.End():
            board.phase = Phase.DISCARD
        case moves.Book(site):
            board.sites[site].lobby.append(seat)
            yield events.Booked(seat, site)
            _book_or_discard(board)
        case moves.Discard(card):
            state.hands[seat].remove(card)
            state.pile.append(card)
            yield events.Discarded(seat)
        case moves.Restart():
            yield events.Restarted(seat)
            yield found_firm(state, seat)
            yield from begin_turn(state, chance)


def found_firm(state: State, seat: Seat) -> Event:
    """The opening conditions. The hand is the first Batch cards of the pile."""
    firm, lobby = state.board.firms[seat], state.board.sites[SITES[seat]].lobby
    firm.cash, firm.bankrupt = halves(BOX.starting_cash), False
    firm.sheet.append(Line(firm.cash))
    firm.bench, firm.desk = [Person(Grade.BEGINNER, seat, seat)], [Grade.BEGINNER]
    if len(lobby) < BOX.lobby:
        lobby.append(seat)
    state.hands[seat] = [card for card in state.pile if card in BATCH][: BOX.hand]
    for card in state.hands[seat]:
        state.pile.remove(card)
    return events.Dealt(tuple(state.hands[seat]), audience=(seat,))


def begin_turn(state: State, chance: Chance) -> Iterator[Event]:
    """Steps 1 to 3: the accounts, the bench and the class, and the draw."""
    board, seat = state.board, state.board.active
    firm = board.firms[seat]
    board.agenda = Agenda(BOX.actions + bug_effect(firm.bug, Do.ACTIONS))
    board.phase = Phase.RESTART if firm.bankrupt else Phase.ACT
    if firm.bankrupt:
        return
    yield from offers.open_turn(state)
    line, before = firm.sheet[-1], firm.cash
    line.round = board.round
    line.missions, line.bench, line.training = board.accounts(seat)
    firm.cash += line.missions - line.bench - line.training
    for amount in board.bug_money(seat):
        firm.book(amount)
    yield events.Counted(seat, firm.cash - before, firm.cash)
    yield from staff.drift(board, seat)
    yield from staff.teach(board, seat)
    yield from contracts.recall(state)
    yield from contracts.fall_due(state)
    card = state.pile.pop(0)
    if card in BATCH:
        state.hands[seat].append(card)
        yield events.Drew(seat)
        yield events.SawCard(card, audience=(seat,))
    else:
        yield events.DrewTp(seat, card)
        yield from cards.resolve(state, card, chance)
        yield from contracts.recall(state)


def with_round_counted(state: State) -> Board:
    """Change the state by the accounts and instalments of the turns that this round has yet to start."""
    board = state.board
    while (board.turn + 1) % len(board.firms):
        board.turn += 1
        if not board.firms[board.active].bankrupt:
            board.firms[board.active].cash += board.forecast(board.active)
            list(contracts.fall_due(state))
    return board


def _end_active_period(state: State) -> Iterator[Event]:
    """Step 5."""
    board, seat = state.board, state.board.active
    yield events.Wrapped(seat)
    yield from offers.lapse(state, lambda offer: not offer.reserved)
    yield from actions.settle(board)
    if board.firms[seat].cash < 0:
        yield events.InDebt(seat, -board.firms[seat].cash, odds.solvency(board, seat))
    _book_or_discard(board)


def cannot_book(board: Board, site: Site) -> Refusal | None:
    client, seat = board.sites.get(site), board.active
    if client is None:
        return refusals.NoSuchSite(site)
    if seat in client.lobby:
        return refusals.AlreadyBooked(site)
    if len(client.lobby) >= BOX.lobby:
        return refusals.FullyBooked(site, BOX.lobby)
    return None if board.free(site) or client.count(seat) else refusals.NothingToDiscuss(site)


def bookings_left(board: Board) -> int:
    return board.diary(board.active) - len(board.appointments(board.active))


def _book_or_discard(board: Board) -> None:
    """Step 6, which is pointless in the last round."""
    useful = board.round < board.last_round and bookings_left(board) > 0
    possible = useful and any(not cannot_book(board, site) for site in board.sites)
    board.phase = Phase.BOOK if possible else Phase.DISCARD


def excess(state: State) -> int:
    """Step 7: how many cards the active player must discard."""
    seat = state.board.active
    return max(0, min(state.held(seat) - BOX.hand, len(state.hands[seat])))


def _close_accounts(state: State, chance: Chance) -> Iterator[Event]:
    """Step 8."""
    board, seat = state.board, state.board.active
    firm = board.firms[seat]
    if firm.cash < 0:
        needed = odds.solvency(board, seat)
        yield events.Audited(seat, -firm.cash, needed)
        roll = chance.die(100)
        yield events.Rolled(roll, Result.SURVIVES if roll <= needed.chance else Result.FAILS)
        if roll > needed.chance:
            yield from _go_bankrupt(state, seat)
    if not firm.bankrupt:
        firm.sheet.append(Line(firm.cash))
    if board.options.finish is Finish.FORTUNE and board.reached is None:
        richest = max([seat, *board.rivals(seat)], key=lambda other: board.firms[other].cash)
        if board.firms[richest].cash >= halves(board.options.fortune):
            board.reached = richest
            yield events.FortuneReached(richest, board.options.fortune)
    yield from _next_turn(state, chance)


def _go_bankrupt(state: State, seat: Seat) -> Iterator[Event]:
    board = state.board
    firm = board.firms[seat]
    yield events.Bankrupt(seat)
    firm.bankrupt, firm.bankruptcies = True, firm.bankruptcies + 1
    # Its own people go first, wherever they are, so that ending its contracts sends home only the others'.
    for client in board.sites.values():
        client.staff = [Person(p.grade) if p.owner == seat else p for p in client.staff]
        client.lobby = [other for other in client.lobby if other != seat]
    for office in board.firms:
        office.bench = [person for person in office.bench if person.owner != seat]
        office.classroom = [person for person in office.classroom if person.owner != seat]
    firm.trainer, firm.desk = None, []
    yield from offers.lapse(state, lambda offer: seat in offer.terms.sides)
    yield from contracts.void(state, seat)
    while firm.classroom:
        yield from staff.to_bench(board, firm.classroom.pop())
    for school in board.firms:
        yield from staff.release_trainer(board, school)
    yield from cards.lift_bug(state, firm)
    state.pile += state.hands[seat]
    state.hands[seat] = []


def _next_turn(state: State, chance: Chance) -> Iterator[Event]:
    board = state.board
    round_ends = (board.turn + 1) % len(board.firms) == 0
    if round_ends and board.round >= board.last_round:
        yield from offers.lapse(state, lambda _: True)
        board.phase = Phase.OVER
        return
    board.turn += 1
    if round_ends:
        yield events.RoundBegan(board.round, board.round == board.last_round)
        yield from contracts.open_round(state)
        yield from contracts.recall(state)
    yield from begin_turn(state, chance)
