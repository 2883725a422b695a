"""The faults of a town's network, a part of the town at a time."""

from math import ceil

from outfall.drains.faults import Fault, find_faults
from outfall.drains.plane import Plane
from outfall.web.towns.access import Actor
from outfall.web.tracing.neighborhood import MARGIN_M, Neighborhood, widened

PIPES_A_PART = 4000


class Survey:
    """Parts are bands from south to north. The first also holds what has no location."""

    def __init__(self, actor: Actor) -> None:
        self.around = Neighborhood(actor, None)
        self.plane: Plane = self.around.plane
        self.pipes = self.around.all_pipes.count()
        self.parts = max(1, ceil(self.pipes / PIPES_A_PART))

    def faults(self, part: int) -> list[Fault]:
        around = self.around
        around.forget()  # It holds only so many pipes.
        south, north = self._edge(part - 1), self._edge(part)
        box = widened([*self.plane.point(-180, south), *self.plane.point(180, north)], 2 * MARGIN_M)
        around.read_box(box)
        if part == 1:
            around.read_unplaced()
        low, high = south * self.plane.north, north * self.plane.north
        faults = find_faults(around.build())
        return [one for one in faults if (low <= one.node.point[1] < high if one.node.point else part == 1)]

    def _edge(self, number: int) -> float:
        if number in (0, self.parts):
            return 90.0 if number else -90.0
        rows = max(
            (rows.exclude(lat=None) for rows in (self.around.all_pipes, self.around.all_assets)),
            key=lambda rows: rows.count(),
        )
        lats = rows.order_by("lat").values_list("lat", flat=True)
        first = rows.count() * number // self.parts
        return next(iter(lats[first : first + 1]), None) or 90.0
