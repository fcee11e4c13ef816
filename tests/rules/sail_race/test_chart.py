import pytest

from rules.sail_race.chart import Chart, Direction
from rules.sail_race.components import BOX, HEADINGS, ahead


@pytest.mark.parametrize("direction", [Direction.ANTICLOCKWISE, Direction.CLOCKWISE])
@pytest.mark.parametrize("name", BOX.courses)
def test_the_way_left_is_one_more_than_from_the_best_next_cell(name, direction):
    chart = Chart(BOX.courses[name], direction)
    assert chart.can_be_sailed
    for fix, cells in chart.left.items():
        targets = chart.water & {ahead(fix.cell, heading) for heading in HEADINGS}
        assert cells == (
            0 if chart.is_home(fix) else 1 + min(chart.left[chart.step(fix, t)] for t in targets)
        )
