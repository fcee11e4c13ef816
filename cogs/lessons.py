"""What a learner has yet to be told."""

from itertools import islice

from cogs.stage import Stage

AT_ONCE = 2


def lessons_due(stage: Stage) -> dict[str, str]:
    """They may speak of the learner's hand, so only the private panel shows them."""
    learnt, seat = stage.table.learnt, next(iter(stage.table.people), None)
    if learnt is None or all(decision.seat != seat for decision in stage.sitting.awaited):
        return {}
    lessons = stage.presenter.lessons(stage.scene_for(seat, stage.recent))
    return dict(islice(((name, text) for name, text in lessons.items() if name not in learnt), AT_ONCE))


def lesson_lines(stage: Stage) -> list[str]:
    return [f"🎓 {lesson}" for lesson in lessons_due(stage).values()]
