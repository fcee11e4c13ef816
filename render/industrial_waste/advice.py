"""What a card would do for one player now, or why it cannot be played."""

from typing import NamedTuple

from render.words import Words
from rules.facts import Seat
from rules.industrial_waste import figures
from rules.industrial_waste.components import BOX, TRACKS, Card, Track
from rules.industrial_waste.moves import CARD_OF
from rules.industrial_waste.state import Board


class Advice(NamedTuple):
    text: str
    blocked: bool = False


def advise(words: Words, board: Board, seat: Seat, card: Card) -> Advice:
    factory, waste = board.factories[seat], board.waste(seat)
    obstacles = [figures.obstacle(board, seat, kind) for kind, its in CARD_OF.items() if its is card]
    if card is not Card.ADVISOR and obstacles and all(obstacles):
        assert obstacles[0]
        return Advice(words.fact(obstacles[0]), blocked=True)
    open_tracks = [track for track in TRACKS if factory.tracks[track] > 1]
    text = words(
        f"use-{card}",
        income=figures.income(board, factory),
        uses=factory.tracks[Track.MATERIALS],
        makes=factory.tracks[Track.WASTE],
        needs=factory.tracks[Track.STAFF],
        staff=factory.staff,
        growth=factory.growth,
        grown=factory.growth + 1,
        ends="yes" if factory.growth + 1 == BOX.most_growth else "no",
        cost="–".join(map(str, sorted({figures.innovation_cost(board, track) for track in open_tracks}))),
        points=figures.best_innovation(factory),
        waste=waste,
        recycled=max(0, waste - figures.recycling(board)),
        loans=factory.loans,
        variant="yes" if board.options.variant else "no",
    )
    return Advice(text)
