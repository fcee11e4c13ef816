"""What JOB cards do. Each effect says when it can apply, and then applies."""

from collections.abc import Iterator

from rules.chance import Chance
from rules.facts import Event, Seat
from rules.ssii import events, staff
from rules.ssii.components import BOX, CARDS, GRADES, SITES, Card, CardId, Do, Effect, Grade, Site, bug_effect
from rules.ssii.state import Board, Client, Firm, Person, State


def new_client() -> Client:
    return Client(BOX.starting_places, [Person(Grade.EXPERIENCED)])


def sites_for(board: Board, card: Card) -> list[Site]:
    """The sites where a card would do something."""
    return [
        site for site in board.sites if card.bug or any(_suits_site(board, e, site) for e in card.effects)
    ]


def offices_for(board: Board, card: Card) -> list[Seat]:
    """The offices, among those it may aim at, where a card would do something."""
    rivals = [] if card.aim == "own" else board.rivals(board.active)
    seats = rivals if card.aim == "rival" else [board.active, *rivals]
    return [s for s in seats if card.bug or any(_suits_office(board.firms[s], e) for e in card.effects)]


def can_open_site(board: Board) -> bool:
    return len(board.sites) < len(board.firms) + BOX.extra_sites


def resolve(
    state: State, name: CardId, chance: Chance, site: Site | None = None, rival: Seat | None = None
) -> Iterator[Event]:
    """Play a card for the active player. It ends on a site, on an office or under the pile."""
    board, card = state.board, CARDS[name]
    sites: list[Site] = []
    offices: list[Seat] = []
    if card.aim == "none":
        sites = [SITES[len(board.sites)]] if can_open_site(board) else []
    elif card.client:
        sites = [found for found in sites_for(board, card) if site in (None, found)]
    else:
        offices = [found for found in offices_for(board, card) if rival in (None, found)]
    if sites and card.aim == "random":
        sites = [sites[chance.die(len(sites)) - 1]]
        yield events.Struck(sites[0])
    if not sites and not offices:
        yield events.Fizzled(board.active)
    elif card.bug:
        yield from _lay_bug(state, name, sites[0] if sites else None, offices[0] if offices else None)
        return
    for effect in card.effects:
        for target in sites:
            if _suits_site(board, effect, target):
                yield from _on_site(state, effect, target)
        for seat in offices:
            if _suits_office(board.firms[seat], effect):
                yield from _on_office(state, effect, seat)
    state.pile.append(name)


def lift_bug(state: State, holder: Client | Firm) -> Iterator[Event]:
    if holder.bug:
        state.pile.append(holder.bug)
        yield events.BugLifted(holder.bug)
        _set_bug(state.board, holder, None)


def _set_bug(board: Board, holder: Client | Firm, name: CardId | None) -> None:
    # A Bug that changes the number of actions counts from the moment it comes or goes.
    if holder is board.firms[board.active]:
        change = bug_effect(name, Do.ACTIONS) - bug_effect(holder.bug, Do.ACTIONS)
        board.agenda.actions = max(0, board.agenda.actions + change)
    holder.bug = name


def _lay_bug(state: State, name: CardId, site: Site | None, office: Seat | None) -> Iterator[Event]:
    holder = state.board.sites[site] if site else state.board.firms[office or 0]
    yield events.BugLaid(name, site, office)
    yield from lift_bug(state, holder)
    _set_bug(state.board, holder, name)


def _smeared(board: Board, client: Client) -> list[Seat]:
    return [seat for seat in board.rivals(board.active) if staff.exposed(client, seat)]


def _suits_site(board: Board, effect: Effect, site: Site) -> bool:
    if effect.do is Do.NEW_SITE:
        return site not in board.sites
    client, seat = board.sites[site], board.active
    match effect.do:
        case Do.OPEN:
            return client.places < BOX.most_places
        case Do.CLOSE:
            return client.places > 0
        case Do.OUTSIDER:
            return board.free(site) > 0
        case Do.HEADHUNT:
            return any(person.cap is None for person in client.staff)
        case Do.APPOINTMENT:
            room = len(client.lobby) < BOX.lobby
            return room and seat not in client.lobby and site not in board.agenda.visited
        case Do.CANCEL:
            return any(other != seat for other in client.lobby)
        case Do.PROMOTION:
            return bool(staff.climbers(client, seat))
        case Do.PENALTY:
            return bool(staff.exposed(client, seat))
        case Do.SMEAR:
            return bool(_smeared(board, client))
    return client.bug is not None


def _on_site(state: State, effect: Effect, site: Site) -> Iterator[Event]:
    board, seat = state.board, state.board.active
    if effect.do is Do.NEW_SITE:
        board.sites[site] = new_client()
        yield events.SiteOpened(site)
        return
    client = board.sites[site]
    match effect.do:
        case Do.OPEN:
            opened = min(effect.amount, BOX.most_places - client.places)
            client.places += opened
            yield events.PlacesChanged(site, opened)
        case Do.CLOSE:
            closed = min(effect.amount, client.places)
            yield events.PlacesChanged(site, -closed)
            for _ in range(closed):
                yield from staff.close_place(board, site)
        case Do.OUTSIDER:
            client.staff.append(Person(Grade.BEGINNER))
            yield events.OutsiderCame(site, len(client.staff))
        case Do.HEADHUNT:
            outsider = staff.take(client.staff, next(p for p in client.staff if p.cap is None))
            board.firms[seat].desk.append(outsider.grade)
            yield events.OutsiderLeft(site)
            yield events.Applied(seat, outsider.grade, 1)
        case Do.APPOINTMENT:
            client.lobby.append(seat)
            yield events.Booked(seat, site)
        case Do.CANCEL:
            last = next(other for other in reversed(client.lobby) if other != seat)
            client.lobby.remove(last)
            yield events.Cancelled(last, site)
        case Do.PROMOTION:
            for _ in range(effect.amount):
                for rank in staff.climbers(client, seat)[-1:]:
                    yield from staff.promote(board, seat, site, rank)
        case Do.PENALTY:
            yield from staff.penalise(board, seat, site)
        case Do.SMEAR:
            for rival in _smeared(board, client):
                yield from staff.penalise(board, rival, site)
        case Do.DEBUG:
            yield from lift_bug(state, client)


def best_idle(firm: Firm) -> Person | None:
    return next(filter(None, map(firm.idle, reversed(GRADES))), None)


def _suits_office(firm: Firm, effect: Effect) -> bool:
    match effect.do:
        case Do.UPSKILL:
            return bool(firm.idle(Grade.NOVICE) or firm.idle(Grade.BEGINNER))
        case Do.CRAM:
            return bool(firm.classroom)
        case Do.DRIFT:
            return bool(firm.bench)
        case Do.REST:
            return any(person.steps for person in firm.bench)
        case Do.POACH:
            return best_idle(firm) is not None
        case Do.DEBUG:
            return firm.bug is not None
    return True


def _on_office(state: State, effect: Effect, seat: Seat) -> Iterator[Event]:
    board = state.board
    firm, agenda = board.firms[seat], board.agenda
    match effect.do:
        case Do.CANDIDATES:
            assert effect.grade
            firm.desk += [effect.grade] * effect.amount
            yield events.Applied(seat, effect.grade, effect.amount)
        case Do.CASH:
            firm.book(effect.amount)
            yield events.CashChanged(seat, effect.amount)
        case Do.ACTIONS:
            agenda.actions += effect.amount
            yield events.ActionsGained(seat, agenda.actions)
        case Do.BOOST:
            agenda.boost += effect.amount
            yield events.Boosted(seat, agenda.boost)
        case Do.UPSKILL:
            person = firm.idle(Grade.NOVICE) or firm.idle(Grade.BEGINNER)
            assert person
            person.grade = GRADES[GRADES.index(person.grade) + 1]
            yield events.Graduated(seat, person.grade)
        case Do.CRAM:
            yield events.Crammed(seat)
            yield from staff.teach(board, seat)
        case Do.DRIFT:
            yield events.Drifted(seat)
            yield from staff.drift(board, seat)
        case Do.REST:
            for person in firm.bench:
                person.steps = 0
            yield events.Rested(seat)
        case Do.POACH:
            person = best_idle(firm)
            assert person
            board.firms[board.active].desk.append(staff.take(firm.bench, person).grade)
            yield events.Poached(board.active, seat, person.grade)
        case Do.DEBUG:
            yield from lift_bug(state, firm)
