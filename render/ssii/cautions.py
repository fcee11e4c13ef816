"""Warnings of harm that a move does only later, which its preview therefore does not show."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from msgspec import structs

from render.ssii import phrases
from render.words import Words
from rules.facts import Event, Seat
from rules.ssii import contracts, events, staff
from rules.ssii.components import Grade, Site
from rules.ssii.state import Board, Subject, Terms


def grave(board: Board, seat: Seat, preview: Sequence[Event]) -> Iterator[Event]:
    """A missed appointment is no news if it can no longer be kept, and costs no rank."""
    for event, following in zip_longest(preview, preview[1:]):
        idle = isinstance(event, events.Missed) and not board.agenda.actions
        if event.warns(seat) and not (idle and not isinstance(following, events.Demoted)):
            yield event


def cautions(words: Words, board: Board, seat: Seat, event: Event) -> Iterator[str]:
    match event:
        case events.Pitched(staffed=True):
            yield from _owed(words, board, seat, event.grade)
        case events.Enrolled():
            for grade in [event.grade] + [Grade.EXPERIENCED] * event.new_trainer:
                yield from _spoken_for(words, board, seat, grade)
        case events.Offered() | events.Agreed():
            terms = event.terms
            yield from _cut_short(words, board, terms, event.value)
            if fault := contracts.obstacle(board, terms):
                if fault[0] == seat and not event.at_once:
                    yield words("caution-not-ready", why=words.fact(fault[1]), round=event.value)
            elif terms.grade and terms.employer == seat and event.at_once:
                yield from _spoken_for(words, board, seat, terms.grade)


def withdrawal(words: Words, board: Board, site: Site, rank: int) -> Iterator[str]:
    """With no action left for a visit, the penalty is as good as certain."""
    client, agenda = board.sites[site], board.agenda
    left = structs.replace(client, staff=client.staff[: rank - 1] + client.staff[rank:])
    if not agenda.actions and site not in agenda.visited and staff.exposed(left, board.active):
        yield words("caution-no-visit", site=words.noun("site", site))


def _spoken_for(words: Words, board: Board, seat: Seat, grade: Grade) -> Iterator[str]:
    if seat == board.active and staff.spare(board, grade) <= 0:
        for site in [site for site, wanted in board.agenda.reserved.items() if wanted is grade][-1:]:
            yield words("caution-reserved", site=words.noun("site", site), **phrases.grade_args(words, grade))
    yield from _owed(words, board, seat, grade)


def _owed(words: Words, board: Board, seat: Seat, grade: Grade) -> Iterator[str]:
    due = [
        d for d in board.contracts if not d.delivered and (d.terms.employer, d.terms.grade) == (seat, grade)
    ]
    benched = sum(person.grade is grade for person in board.firms[seat].bench)
    if due and (staff.spare(board, grade) if seat == board.active else benched) <= len(due):
        deal = min(due, key=lambda deal: deal.value)
        yield words("caution-owed", number=deal.number, round=deal.value, **phrases.grade_args(words, grade))


def _cut_short(words: Words, board: Board, terms: Terms, value: int) -> Iterator[str]:
    """A loan that is paid by the round loses nothing by ending early."""
    if value > board.last_round:
        yield words("caution-too-late", last=board.last_round)
    elif value + terms.rounds > board.last_round and (terms.at_term or terms.subject is not Subject.LOAN):
        yield words("caution-cut-short", last=board.last_round)
