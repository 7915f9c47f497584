from hypothesis import given

from clashgrid.rules.grid import terrain
from clashgrid.rules.grid.ripples import within_steps
from support.generated.maps import cases, seeded


@seeded
@given(cases())
def test_so_many_steps_lead_where_a_walk_of_that_cost_does_when_each_step_costs_one(case):
    ground, width = terrain(case.layout, case.doors, "one"), case.layout.size[0]
    for steps in (0, 1, 3, 20):
        anchors = (case.a.at, *ground.reachable(case.a, frozenset(), steps))
        assert within_steps(ground, case.a, steps) == sum(1 << y * width + x for x, y in anchors)
