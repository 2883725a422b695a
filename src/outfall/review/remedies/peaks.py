"""What would bring the peak at a design point down to its limit."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

from outfall.hydrology import Model, Result
from outfall.hydrology.model import Node, Outlet, Pond
from outfall.hydrology.tables import SQFT_PER_ACRE
from outfall.law import words
from outfall.law.schema.standards import Standard
from outfall.readers.parts import replaced
from outfall.review.rates import peaks, rises
from outfall.review.remedies import ponds
from outfall.review.remedies.ponds import BASIN_DEPTH_FT, Control, storage_cuft, widened
from outfall.review.remedies.search import Proposal, first_passing, round_volume_cuft, volumes_cuft
from outfall.review.remedies.trials import TooLongError, Trials, nodes_of, targets, with_nodes
from outfall.review.site import Site
from outfall.review.wording import apart

MOST_TIMES = 20
"""A pond is not tried at more than this many times its storage: by then it is another design."""
MOST_PONDS = 3
"""How many of the ponds above a point are tried one at a time, those with the highest outflow first."""
_OUTLET_STRIDES = (4, 1)
_THROTTLES = (0.7, 0.45, 0.25, 0.1)
"""The shares of its flow that an outlet is tried at, when storage is added too."""
_PERCENTS = (*range(100, 200, 2), *range(200, 500, 5), *range(500, 100 * MOST_TIMES + 1, 20))


def proposals(standard: Standard, site: Site) -> Iterator[Proposal]:
    storm, model = f"{standard.figure('storm_years').value:g}", site.model("proposed")
    for peak in peaks(site):
        if model and site.proposed and peak.storm == storm and rises(peak):
            yield from _Search(model, site.proposed, peak.point, storm, peak.existing_cfs or 0).proposals()


class _Search:
    def __init__(self, model: Model, result: Result, point: str, storm: str, limit_cfs: float) -> None:
        self.model, self.result, self.point = model, result, point
        self.trials = Trials(model, result, point, storm, limit_cfs)

    def proposals(self) -> Iterator[Proposal]:
        try:
            yield from self._proposals()
        except TooLongError:
            text = f"So much drains to {self.point} that the search was cut short. Other changes may also pass."
            yield Proposal((self.point, "unfinished"), text)

    def _proposals(self) -> Iterator[Proposal]:
        point, trials = self.point, self.trials
        upstream = sorted(trials.model.ponds, key=lambda one: -trials.flows[one.id].peak_cfs)
        names = words.listing((one.id for one in upstream), "or")
        loose, loose_cfs = trials.undetained()
        if upstream and loose_cfs > trials.limit_cfs:
            found, limit = apart(loose_cfs, trials.limit_cfs)
            yield Proposal(
                (point, "undetained"),
                f"No change to pond {names} can meet the limit at {point}. Runoff from {words.listing(loose)} passes"
                f" through no pond, and alone peaks at {found} cfs against {limit}. Some of it must be detained.",
            )
        elif upstream:
            any_found = False
            for proposal in self._to_ponds(upstream):
                any_found = True
                yield proposal
            if any_found:
                return
            yield Proposal(
                (point, "ponds"),
                f"No outlet size tried for pond {names} meets the limit at {point},"
                f" nor up to {MOST_TIMES} times the storage.",
            )
        direct = [one for one in nodes_of(trials.model) if point in targets(one)]
        undetained = [one for one in direct if not isinstance(one, Pond)]
        basin = self._basin(undetained) if 0 < len(undetained) < len(direct) else None
        yield basin or self._basin(direct) or Proposal((point, "basin"), f"No new basin was found for {point}.")

    def _to_ponds(self, upstream: Sequence[Pond]) -> Iterator[Proposal]:
        enough = False
        for pond in islice((one for one in upstream if self._could_suffice(one)), MOST_PONDS):
            for proposal in self._to_pond(pond):
                enough = True
                yield proposal
        if len(upstream) > 1 and not enough:
            yield from self._together(upstream)

    def _could_suffice(self, pond: Pond) -> bool:
        """Whether the limit is met with this pond holding back all that it receives."""
        # An outlet to elsewhere may be all that feeds some node, so such a pond cannot be swapped out.
        return len(targets(pond)) > 1 or self.trials.excess([_sealed(pond.id, pond.to)]) <= 0

    def _to_pond(self, pond: Pond) -> Iterator[Proposal]:
        cuft = self._least_storage(pond, MOST_TIMES * storage_cuft(pond))
        if cuft:
            larger, text = _enlarged(pond, cuft)
            yield self._proposal(("storage", pond.id), f"{text}, with the same elevations and outlets", [larger])
        controls = self._controls(pond)
        sized = [(one, size) for one in controls if (size := self._nearest_size(one))]
        for control, size in sized:
            yield self._proposal(("outlet", pond.id, control.name), control.words(size), [control.pond_at(size)])
        if not sized:
            yield from self._outlet_and_storage(pond, controls, cuft or MOST_TIMES * storage_cuft(pond))

    def _controls(self, pond: Pond) -> list[Control]:
        return list(ponds.controls(pond, self.trials.flows[pond.id].peak_elev_ft or 0))

    def _least_storage(self, pond: Pond, most_cuft: float) -> float | None:
        present = storage_cuft(pond)
        volumes = volumes_cuft(present, most_cuft) if present else []
        return first_passing(volumes, lambda cuft: self.trials.excess([widened(pond, cuft / present)]))

    def _nearest_size(self, control: Control) -> float | None:
        """A larger outlet can be the cure too, where it keeps the water off a spillway."""

        def excess(size: float) -> float:
            return self.trials.excess([control.pond_at(size)])

        larger = [one for one in control.sizes if one > control.present]
        return first_passing(control.smaller, excess, _OUTLET_STRIDES) or first_passing(larger, excess, _OUTLET_STRIDES)

    def _outlet_and_storage(self, pond: Pond, controls: Sequence[Control], most_cuft: float) -> Iterator[Proposal]:
        """Offered where it takes less storage than leaving the outlets alone."""
        best = None
        for control in controls:
            for size in filter(None, dict.fromkeys(map(control.throttled, _THROTTLES))):
                if (cuft := self._least_storage(control.pond_at(size), most_cuft)) and cuft < most_cuft:
                    best, most_cuft = (control, size), cuft
        if best:
            larger, text = _enlarged(best[0].pond_at(best[1]), most_cuft)
            why = "No outlet size was found that meets it with the storage as it is."
            yield self._proposal(("both", pond.id), f"{text}, and {best[0].words(best[1])}", [larger], why)

    def _together(self, upstream: Sequence[Pond]) -> Iterator[Proposal]:
        """Every pond enlarged in like proportion: with the same outlets, and then with the lowest of each narrowed."""
        why = "No change to one pond alone was found that meets it."
        if percent := self._least_percent(upstream, _PERCENTS[1:]):
            changed, texts = _in_proportion(upstream, percent)
            yield self._proposal(("storage",), f"{words.listing(texts)}, with the same outlets", changed, why)
        best, lowest = None, [next(iter(self._controls(one)), None) for one in upstream]
        for share in _THROTTLES:
            sizes = [(one, size) for one in lowest if one and (size := one.throttled(share))]
            narrowed = {one.id: one for one in (*upstream, *(control.pond_at(size) for control, size in sizes))}
            fewer = [one for one in _PERCENTS if not percent or one < percent]
            if sizes and (less := self._least_percent(list(narrowed.values()), fewer)):
                percent, best = less, (sizes, *_in_proportion(list(narrowed.values()), less))
        if best:
            sizes, changed, texts = best
            yield self._proposal(
                ("both",), "; ".join([*texts, *(one.words(size) for one, size in sizes)]), changed, why
            )

    def _least_percent(self, group: Sequence[Pond], percents: Sequence[float]) -> float | None:
        return first_passing(percents, lambda percent: self.trials.excess(_in_proportion(group, percent)[0]))

    def _basin(self, sources: Sequence[Node]) -> Proposal | None:
        point, trials = self.point, self.trials
        name = next(one for number in count(1) if (one := f"New basin {number}") not in self.result.nodes)
        rerouted = [_rerouted(one, point, name) for one in sources]
        if trials.excess([*rerouted, _sealed(name, point)]) > 0:
            return None
        flood_cfs = max(one.peak_cfs for one in self.result.nodes[point].values())
        runoff_cuft = most_cuft = 1.05 * trials.flows[point].volume_acft * SQFT_PER_ACRE

        def nodes(cuft: float, orifice: Outlet | None) -> list[Node]:
            return [*rerouted, ponds.new_basin(name, point, cuft, orifice, flood_cfs)]

        def least(orifice: Outlet | None) -> float | None:
            volumes = volumes_cuft(runoff_cuft / 200, most_cuft)
            return first_passing(volumes, lambda cuft: trials.excess(nodes(cuft, orifice)), (64, 16, 4, 1))

        best: tuple[float, Outlet | None] | None = None
        for orifice in (*ponds.new_orifices(trials.limit_cfs), None):
            if (orifice or not best) and (cuft := least(orifice)) and (not best or cuft < best[0]):
                best, most_cuft = (cuft, orifice), cuft
        if best is None:
            return None
        cuft, orifice = best
        outlet = "no low outlet, so that it must empty into the ground"
        if orifice:
            openings = "an orifice" if orifice.count == 1 else f"{orifice.count} orifices"
            outlet = f"{openings} at its floor, {orifice.diameter_in:g} in across"
        return self._proposal(
            ("basin",),
            f"send {words.listing(one.id for one in sources)} through a new basin of {cuft:,.0f} cu ft"
            f" above {point}, with {outlet}",
            nodes(cuft, orifice),
            f"The basin is taken to have upright sides and to hold that volume {BASIN_DEPTH_FT} ft deep, below a"
            f" spillway that this storm does not reach. Another shape needs another volume.",
        )

    def _proposal(self, name: tuple[str, ...], text: str, changed: Sequence[Node], *why: str) -> Proposal:
        return Proposal(
            (self.point, *name), words.sentence(text), why, {"proposed": with_nodes(self.model, changed)}, self._confirm
        )

    def _confirm(self, changed: Site) -> str | None:
        peak = next(one for one in peaks(changed) if (one.point, one.storm) == (self.point, self.trials.storm))
        after, before = apart(peak.proposed_cfs or 0, peak.existing_cfs or 0)
        found = f"the {peak.storm}-year peak at {peak.point} is {after} cfs, against {before} existing"
        return None if rises(peak) else f"With this change {found}."


def _sealed(name: str, to: str | None) -> Pond:
    return Pond(id=name, to=to, rating=((0, 0, 0), (1, 0, 1e6)))


def _enlarged(pond: Pond, cuft: float) -> tuple[Pond, str]:
    present = storage_cuft(pond)
    larger = widened(pond, cuft / present)
    counts = [
        f"{new.count} units in place of {old.count}"
        for old, new in zip(pond.storage, larger.storage, strict=True)
        if old.count > 1
    ]
    if counts:  # Whole units do not come to a round volume.
        cuft = storage_cuft(larger) + 0.5
    units = f" ({words.listing(counts)})" if counts else ""
    return larger, f"enlarge pond {pond.id} from {present:,.0f} to {cuft:,.0f} cu ft{units}"


def _in_proportion(group: Sequence[Pond], percent: float) -> tuple[list[Pond], list[str]]:
    changed, texts = list(group), []
    for place, pond in enumerate(group):
        if percent > 100 and (cuft := storage_cuft(pond) * percent / 100):
            changed[place], text = _enlarged(pond, round_volume_cuft(cuft))
            texts.append(text)
    return changed, texts


def _rerouted(node: Node, point: str, basin: str) -> Node:
    if isinstance(node, Pond) and node.outlets:
        node = replaced(
            node, outlets=tuple(replaced(one, to=basin) if one.to == point else one for one in node.outlets)
        )
    return replaced(node, to=basin) if node.to == point else node
