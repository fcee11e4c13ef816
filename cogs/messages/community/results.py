"""A game's result in one line, for those who were not at its table."""

from cogs.runtime.table_view import TableView


def result_line(view: TableView) -> str:
    """Say who won a game that is over, and ahead of whom, with a link to its table. It mentions nobody."""
    words, outcome = view.words, view.loaded.game.outcome(view.loaded.state)
    if view.table.season and view.table.season.ranked:
        outcome = view.loaded.game.standing(view.loaded.state)
    game = f"[{words('game-title')}]({view.url})"
    if outcome is None:
        return words("result-line.ended", game=game)
    seats, winners = sorted(range(len(outcome.ranks)), key=outcome.ranks.__getitem__), outcome.winners
    others = [seat for seat in seats if seat not in winners]
    return words(
        "result-line" if others else "result-line.level",
        game=game,
        who=words.join(map(words.name, winners)),
        count=len(winners),
        others=words.join(map(words.name, others)),
    )
