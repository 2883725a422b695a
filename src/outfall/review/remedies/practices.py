"""How much storage in the treatment practices would meet a standard."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from outfall.hydrology.treatment import Credit, Practice, Treatment
from outfall.hydrology.treatment.credits import reaches, shown
from outfall.law import words
from outfall.law.schema.standards import Standard
from outfall.readers.parts import replaced
from outfall.review.checks import outcome_of
from outfall.review.remedies.search import Proposal, first_passing, round_volume_cuft, rounded_up, volumes_cuft
from outfall.review.removal import beside
from outfall.review.site import Site

MOST_PRACTICES = 3
"""How many are tried one at a time, those with the most impervious area first."""
_ANY_SIZE_CUFT = 1e8
_DEPTHS_IN = (*(one / 100 for one in range(1, 200)), *(one / 10 for one in range(20, 121)))
_STRIDES = (64, 8, 1)


def for_removal(standard: Standard, site: Site) -> Iterator[Proposal]:
    """The standard can be met in two ways, and each is answered."""
    treatment = site.treatment
    if treatment is None or outcome_of(standard, site).status not in ("fail", "judgment"):
        return
    tss, tp, depth = (
        standard.figure(f"{site.plan.project.kind}_{name}").value for name in ("tss_pct", "tp_pct", "retained_in")
    )

    def removes(changed: Site) -> bool:
        return reaches(_treated(changed).tss_pct, tss) and reaches(_treated(changed).tp_pct, tp)

    def retains(changed: Site) -> bool:
        return reaches(_treated(changed).retained_in, depth)

    if removes(site) or retains(site):  # What is in doubt is then not a size.
        return
    sized, aim = _sized(treatment), f"remove {tss:g}% of TSS and {tp:g}% of phosphorus"
    removal = _Search(standard, site, "removal", aim, removes, [one for one in sized if one.curves])
    yield from list(removal.proposals()) or [_cannot_remove(treatment, removal, tss, tp)]
    retention = _Search(
        standard, site, "retention", f"retain {depth:g} in", retains, [one for one in sized if one.retains]
    )
    yield from list(retention.proposals()) or [_cannot_retain(treatment, depth)]


def for_volume(standard: Standard, site: Site) -> Iterator[Proposal]:
    """For any other standard that asks for a volume."""
    if site.treatment and outcome_of(standard, site).status == "fail":

        def passes(changed: Site) -> bool:
            return outcome_of(standard, changed).status == "pass"

        yield from _Search(standard, site, "storage", "provide the volume", passes, _sized(site.treatment)).proposals()


@dataclass(frozen=True)
class _Search:
    standard: Standard
    site: Site
    name: str
    aim: str
    met: Callable[[Site], bool]
    credits: Sequence[Credit]
    """The practices whose storage could help."""

    def proposals(self) -> Iterator[Proposal]:
        if not self.met(self.at_any_size(self.credits)):
            return
        alone = [one for one in self.credits if self.met(self.at_any_size([one]))]
        for credit in alone[:MOST_PRACTICES]:
            yield from self._alone(credit)
        if len(self.credits) > 1:
            yield from self._together(alone[:MOST_PRACTICES])

    def at_any_size(self, credits: Sequence[Credit]) -> Site:
        return self._with({one.practice.id: _ANY_SIZE_CUFT for one in credits})

    def _alone(self, credit: Credit) -> Iterator[Proposal]:
        name, volumes = credit.practice.id, volumes_cuft(credit.practice.volume_cuft or 0, _ANY_SIZE_CUFT)
        if cuft := first_passing(volumes, lambda size: not self.met(self._with({name: size})), _STRIDES):
            yield self._proposal((self.name, name), {name: cuft})

    def _together(self, offered: Sequence[Credit]) -> Iterator[Proposal]:
        """Each is brought up to one depth over the area that drains to it."""

        def volumes(inches: float) -> dict[str, float]:
            wanted = ((one.practice, inches * one.impervious_sqft / 12) for one in self.credits)
            return {one.id: round_volume_cuft(cuft) for one, cuft in wanted if cuft > (one.volume_cuft or 0)}

        inches = first_passing(_DEPTHS_IN, lambda size: not self.met(self._with(volumes(size))), _STRIDES)
        if inches and list(volumes(inches)) not in ([one.practice.id] for one in offered):
            yield self._proposal((self.name,), volumes(inches))

    def _with(self, cuft: dict[str, float]) -> Site:
        practices = (_holding(one, cuft[one.id]) if one.id in cuft else one for one in self.site.plan.practices)
        return self.site.changed(practices=tuple(practices))

    def _proposal(self, name: tuple[str, ...], cuft: dict[str, float]) -> Proposal:
        changed = self._with(cuft)
        present = {one.id: one.volume_cuft or 0 for one in self.site.plan.practices}
        steps = (f"{key} from {shown(present[key])} to {shown(size)} cu ft" for key, size in cuft.items())
        depths = (
            f"{one.practice.id} then holds {shown(one.depth_in.value, 2)} in from its impervious area."
            for one in _treated(changed).credits
            if one.practice.id in cuft
        )
        text = f"To {self.aim}, enlarge {words.listing(steps)}."
        return Proposal(name, text, tuple(depths), {"practices": changed.plan.practices}, self._confirm)

    def _confirm(self, changed: Site) -> str | None:
        outcome = outcome_of(self.standard, changed)
        met = self.met(changed) and outcome.status in ("pass", "judgment")
        return words.sentence(f"With this change the plan provides {outcome.found}") if met else None


def _treated(site: Site) -> Treatment:
    assert site.treatment
    return site.treatment


def _sized(treatment: Treatment) -> list[Credit]:
    sized = (one for one in treatment.credits if one.practice.volume_cuft is not None and one.impervious_sqft)
    return sorted(sized, key=lambda one: -one.impervious_sqft)


def _holding(practice: Practice, cuft: float) -> Practice:
    """Layers keep their depths, and spread."""
    if not (practice.layers and practice.volume_cuft):
        return replaced(practice, storage_cuft=cuft, **({"layers": ()} if practice.layers else {}))
    times = cuft / practice.volume_cuft
    return replaced(
        practice, layers=tuple(replaced(one, area_sqft=rounded_up(one.area_sqft * times, 2)) for one in practice.layers)
    )


def _cannot_remove(treatment: Treatment, search: _Search, tss: float, tp: float) -> Proposal:
    if not search.credits:
        return Proposal(
            ("removal",), f"No size can {search.aim}: no practice in the plan earns removal by its storage."
        )
    most = _treated(search.at_any_size(search.credits))
    names = words.listing(one.practice.id for one in search.credits)
    reach = f"{beside(most.tss_pct, tss, 1)}% of TSS and {beside(most.tp_pct, tp, 1)}% of phosphorus"
    why = [f"However large, the site reaches only {reach}."]
    if (untreated := treatment.impervious_sqft - treatment.treated_sqft) >= 1:
        why.append(f"{shown(untreated)} sq ft of impervious area drains to no practice.")
    return Proposal(("removal",), f"No size of {names} can {search.aim}.", tuple(why))


def _cannot_retain(treatment: Treatment, depth: float) -> Proposal:
    needed = round_volume_cuft(depth * treatment.impervious_sqft / 12)
    text = f"No size can retain {depth:g} in: no practice in the plan is credited with infiltration or reuse."
    return Proposal(("retention",), text, (f"It would take about {needed:,} cu ft in one that is.",))
