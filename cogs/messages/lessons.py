"""What a learner has yet to be told. It may speak of their hand, so only the private panel shows it."""

from collections.abc import Mapping

from cogs.runtime.table_view import TableView
from host.tables import moves


def lessons_here(view: TableView) -> Mapping[str, str]:
    """Word all the lessons that the position calls for, if it awaits a learner."""
    seat = next(iter(view.table.people), None)
    if not view.table.learning or all(decision.seat != seat for decision in view.loaded.awaited):
        return {}
    return view.presenter.lessons(view.scene_for(seat, view.recent))


def lesson_lines(view: TableView) -> list[str]:
    lessons = lessons_here(view)
    return [f"🎓 {lessons[name]}" for name in moves.lessons_due(view.table, lessons)]
