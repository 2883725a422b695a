"""The part of a town's network that a trace needs, read from the database as the trace spreads."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

import numpy as np
import shapely
from django.db.models import F, Q, QuerySet
from numpy.typing import NDArray

from outfall.drains import network as drains
from outfall.drains.building import build_network, is_name
from outfall.drains.gaps import MOST_BACKWARD, Gap, Gaps
from outfall.drains.network import GAP_M, NAME_M, Network, Node, Reach, upstream
from outfall.drains.plane import Plane
from outfall.web.assets.models import Asset, Pipe
from outfall.web.batching import batched
from outfall.web.towns.access import Actor

MOST_PIPES = 20_000
MARGIN_M = NAME_M + GAP_M
"""Nothing farther than this from a pipe can be joined to it, or lie across a gap from it."""
_NAMES_A_QUERY = 400
_UNDRAWN = Q(shape=None) | Q(west=F("east"), south=F("north"))
_KINDS = [kind for kind in Asset.Kind.values if kind != Asset.Kind.FACILITY]


def in_box(plane: Plane, box: Any, *, shaped: bool) -> Q:
    """``box`` is in meters. ``shaped`` is for rows that have bounds, and not just a point."""
    (west, south), (east, north) = plane.spot(*box[:2]), plane.spot(*box[2:])
    if shaped:
        return Q(south__lte=north, north__gte=south, west__lte=east, east__gte=west)
    return Q(lat__range=(south, north), lon__range=(west, east))


def widened(bounds: Any, by_m: float) -> NDArray[np.float64]:
    return np.asarray(np.add(bounds, [-by_m, -by_m, by_m, by_m]), dtype=np.float64)


class Neighborhood:
    def __init__(self, actor: Actor, lat: float | None) -> None:
        self.all_assets = Asset.objects.visible_to(actor).filter(retired=False, kind__in=_KINDS)
        self.all_pipes = Pipe.objects.visible_to(actor).filter(retired=False)
        if lat is None:
            lat = self.all_assets.exclude(lat=None).values_list("lat", flat=True).first()
        self.plane = Plane(lat or 0)
        self.has_undrawn = self.all_pipes.filter(_UNDRAWN).exists()
        self.forget()

    def forget(self) -> None:
        self.structures: dict[int, drains.Structure] = {}
        self.pipes: dict[int, drains.Pipe] = {}
        self.boxes: list[NDArray[np.float64]] = []
        self.sought: set[str] = set()
        self.followed: set[str] = set()
        self.cut_short = False

    def trace(
        self, start: Asset, follow: Callable[[Network], Reach], included: Collection[str]
    ) -> tuple[Network, list[Gap]]:
        """The network, whole as far as ``follow`` goes in it, and the gaps that were closed for ``included``."""
        self._read_structures(Asset.objects.filter(pk=start.pk))
        wanted = Reach({Node("", self.structures[start.pk].point, self.structures[start.pk])}, set())
        self.cover(wanted)
        while True:
            network = self.build()
            closed = Gaps(network).close(included)
            if not self.cover(_with_fringe(network, follow(network))):
                return network, closed

    def build(self) -> Network:
        return build_network(self.structures.values(), self.pipes.values())

    def cover(self, reach: Reach) -> bool:
        """Reads what lies around ``reach``, and well beyond so that few rounds are needed. Says whether any was new."""
        before = len(self.structures), len(self.pipes)
        needed = widened(shapely.bounds(np.array(reach.shapes, dtype=object)).reshape(-1, 4), MARGIN_M)
        for box in self.boxes:
            needed = needed[(needed[:, :2] < box[:2]).any(axis=1) | (needed[:, 2:] > box[2:]).any(axis=1)]
        if len(needed):
            beyond = min(250 * (len(self.boxes) + 1), 1000)
            self.read_box(widened([*needed[:, :2].min(axis=0), *needed[:, 2:].max(axis=0)], beyond))
        self._follow_names({node.structure.name for node in reach.nodes if node.structure})
        return (len(self.structures), len(self.pipes)) != before

    def read_box(self, box: NDArray[np.float64]) -> None:
        self.boxes.append(box)
        names = self._read_structures(self.all_assets.filter(in_box(self.plane, box, shaped=False)))
        ends = self._read_pipes(self.all_pipes.filter(in_box(self.plane, box, shaped=True)))
        self._follow_names(names | ends)

    def read_unplaced(self) -> None:
        names = self._read_structures(self.all_assets.filter(lat=None))
        if self.all_pipes.count() < MOST_PIPES:
            self._read_pipes(self.all_pipes.filter(_UNDRAWN))
        self._follow_names(names)

    def _read_pipes(self, rows: QuerySet[Pipe]) -> set[str]:
        """Also reads the structures that they name. Gives the names that lead to nothing on the map."""
        fields = ("pk", "from_name", "to_name", "shape", "from_invert_ft", "to_invert_ft", "name")
        room = MOST_PIPES - len(self.pipes)
        new = [row for row in rows.values_list(*fields)[: MOST_PIPES + 1 if room else 0] if row[0] not in self.pipes]
        self.cut_short |= len(new) >= room
        new = new[:room]
        lines = self.plane.in_meters(
            shapely.from_wkb(np.array([row[3] and bytes(row[3]) for row in new], dtype=object))
        )
        for (key, upper, lower, _, high, low, name), line in zip(new, lines, strict=True):
            self.pipes[key] = drains.Pipe(key, upper, lower, line, high, low, name)
        names = {name for row in new for name in row[1:3]}
        if not names:
            return names
        placed = {one.name for one in self.structures.values() if one.point}
        for some in _batches(names - placed - self.sought):
            self._read_structures(self.all_assets.filter(name__in=some))
        self.sought |= names
        return names - {one.name for one in self.structures.values() if one.point}

    def _follow_names(self, names: set[str]) -> None:
        """Pipes that are not drawn are found by name alone."""
        while self.has_undrawn and not self.cut_short and (new := names - self.followed):
            self.followed |= new
            names = set()
            for some in _batches(new):
                for end in ("from_name", "to_name"):
                    names |= self._read_pipes(self.all_pipes.filter(_UNDRAWN, **{f"{end}__in": some}))

    def _read_structures(self, rows: QuerySet[Asset]) -> set[str]:
        found = rows.values_list("pk", "name", "kind", "lon", "lat", "invert_ft")[: 2 * MOST_PIPES]
        for key, name, kind, lon, lat, invert in found:
            point = None if lon is None or lat is None else self.plane.point(lon, lat)
            self.structures[key] = drains.Structure(key, name, kind, point, invert)
        return {row[1] for row in found}


def _with_fringe(network: Network, reach: Reach) -> Reach:
    """Adds what is possibly connected, and the pipes leading away, any of which may turn out to run the other way."""
    nodes, links = set(reach.nodes), set(reach.links)
    for gap in Gaps(network).into(reach):
        piece = upstream(gap.end)
        nodes |= piece.nodes
        links |= piece.links
    edge = set(nodes)
    for _ in range(MOST_BACKWARD):
        touching = {link for node in edge for link in (*node.inflows, *node.outflows)} - links
        edge = {end for link in touching for end in (link.upper, link.lower)} - nodes
        nodes |= edge
        links |= touching
    return Reach(nodes, links)


def _batches(names: set[str]) -> Iterator[list[str]]:
    return batched(sorted(filter(is_name, names)), _NAMES_A_QUERY)
