"""What a whole site removes and retains, over all its impervious area."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import prod
from typing import Any

from outfall.hydrology.tables import SQFT_PER_ACRE
from outfall.hydrology.treatment.credits import Credit, Estimate, credit, reaches, shown
from outfall.hydrology.treatment.practices import LAND_USES, Practice, paths
from outfall.hydrology.treatment.tables import POLLUTANTS, Source, Tables

SERIES_RULE = (
    "No rule is published for practices in series. Here each area takes the best single credit along its path, and "
    "practices on the same curve add their depths. Credits are not multiplied, since the first practice takes "
    "what is easiest to remove."
)


@dataclass(frozen=True)
class Area:
    """Impervious land, and the practices that its runoff passes through, if any."""

    sqft: float
    land_use: str | None
    path: tuple[Credit, ...]

    def removal_pct(self, pollutant: str) -> Estimate:
        options = [Estimate(), *(one.removal_pct[pollutant] for one in self.path)]
        for one in self.path:
            alike = [other for other in self.path if one.curves and other.curves == one.curves]
            if len(alike) > 1:
                depth = Estimate(*map(sum, zip(*(other.depth_in for other in alike), strict=True)))
                pooled = [other.at_depth(pollutant, depth) for other in alike]
                options.append(min(pooled, key=lambda estimate: estimate.least))
        return Estimate(*map(max, zip(*options, strict=True)))


@dataclass(frozen=True)
class Treatment:
    """While anything is ``lacking``, the figures count only the practices that could be credited."""

    impervious_sqft: float
    """The site's, or all that the practices claim if that is more."""
    stated_sqft: float
    credits: tuple[Credit, ...]
    areas: tuple[Area, ...]
    tables: Tables

    @property
    def tp_pct(self) -> float:
        return self.removal_pct("tp").value

    @property
    def tn_pct(self) -> float:
        return self.removal_pct("tn").value

    @property
    def tss_pct(self) -> float:
        return self.removal_pct("tss").value

    @property
    def retained_in(self) -> float:
        return self.retained.value

    @property
    def retained(self) -> Estimate:
        """In inches over the site's impervious area."""
        volumes = zip(Estimate(), *(one.retained_cuft for one in self.credits), strict=True)
        return Estimate(*(sum(cuft) * 12 / (self.impervious_sqft or 1) for cuft in volumes))

    @property
    def treated_sqft(self) -> float:
        return sum(one.sqft for one in self.areas if one.path)

    @property
    def overclaimed(self) -> bool:
        """Whether the practices claim more area than the site has, by more than the rounding of acres explains."""
        return self.impervious_sqft > self.stated_sqft * 1.01

    @property
    def lacking(self) -> list[str]:
        """A sentence for each thing that the plan must add."""
        return [f"For {one.practice.id} the plan does not give {what}." for one in self.credits for what in one.lacking]

    @property
    def sources(self) -> list[dict[str, str]]:
        """The tables that were used, each with its label, source and status."""
        used: list[Source] = [source for one in self.credits for source in one.sources]
        if self._mixed:
            used += [
                self.tables.curve("load_export_rates", use, one).source for use in self._uses for one in POLLUTANTS
            ]
        return [one._asdict() for one in dict.fromkeys(used)]

    def removal_pct(self, pollutant: str) -> Estimate:
        if not self.areas:
            return Estimate()
        each = [one.removal_pct(pollutant) for one in self.areas]
        value, least, most = (self._weighted(pollutant, column) for column in zip(*each, strict=True))
        if self._mixed and any(self.tables.curve("load_export_rates", use, pollutant).unverified for use in self._uses):
            least, most = min(one.least for one in each), max(one.most for one in each)
        return Estimate(value, least, most)

    def arguable_pct(self, pollutant: str, enough_in: float) -> float:
        """The most that an applicant could argue for where no rule is published.

        Credits in series multiply, disconnection removes every pollutant as it does phosphorus, and reuse removes
        everything once it holds ``enough_in``.
        """

        def share(one: Credit) -> float:
            if one.practice.reuses:
                return 1 if reaches(one.depth_in.value, enough_in) else one.depth_in.value / enough_in
            return one.removal_pct["tp" if one.practice.curve == "impervious_disconnection" else pollutant].value / 100

        multiplied = [100 - 100 * prod(1 - share(one) for one in area.path) for area in self.areas]
        ours = [area.removal_pct(pollutant).value for area in self.areas]
        return self._weighted(pollutant, list(map(max, multiplied, ours)))

    @property
    def why(self) -> tuple[str, ...]:
        """The working, for each practice and then for the site."""
        each = (f"{one.practice.id}, {one.practice.label}: {' '.join(one.why)}" for one in self.credits if one.why)
        return (*each, *self.lacking, *self._series(), *self._totals())

    def plain(self) -> dict[str, Any]:
        """As JSON's own types. A figure that waits on something lacking is None."""
        figures = {f"{one}_pct": self.removal_pct(one).value for one in POLLUTANTS} | {"retained_in": self.retained_in}
        return {
            **{name: None if self.lacking else round(value, 6) for name, value in figures.items()},
            "impervious_sqft": self.impervious_sqft,
            "treated_sqft": self.treated_sqft,
            "practices": [_plain(one) for one in self.credits],
            "lacking": self.lacking,
            "why": list(self.why),
            "sources": self.sources,
        }

    @property
    def _uses(self) -> list[str]:
        """As the table of loads calls them, or none unless every area's is known."""
        known = all(one.land_use for one in self.areas)
        return list(dict.fromkeys(LAND_USES[one.land_use or ""] for one in self.areas)) if known else []

    @property
    def _mixed(self) -> bool:
        return len(self._uses) > 1

    def _loads(self, pollutant: str) -> list[float]:
        """Pounds a year from each area."""
        rates = (self.tables.curve("load_export_rates", LAND_USES[one.land_use or ""], pollutant) for one in self.areas)
        return [one.sqft / SQFT_PER_ACRE * rate.value for one, rate in zip(self.areas, rates, strict=True)]

    def _weighted(self, pollutant: str, figures: Sequence[float]) -> float:
        # With one land use the rate of load cancels, so that nothing rests on it.
        weights = self._loads(pollutant) if self._mixed else [one.sqft for one in self.areas]
        return sum(one * weight for one, weight in zip(figures, weights, strict=True)) / (sum(weights) or 1)

    def _series(self) -> Iterator[str]:
        if trains := [one for one in self.areas if len(one.path) > 1]:
            yield SERIES_RULE
        for area in trains:
            figures = ", ".join(f"{one.upper()} {shown(area.removal_pct(one).value, 1)}%" for one in POLLUTANTS)
            yield f"{shown(area.sqft)} sq ft through {' then '.join(one.practice.id for one in area.path)}: {figures}."

    def _totals(self) -> Iterator[str]:
        whole = f"{shown(self.impervious_sqft)} sq ft"
        if self.impervious_sqft > self.stated_sqft + 0.5:
            yield (
                f"The practices claim {whole} of impervious area, but the project has {shown(self.stated_sqft)}. "
                "The larger is used. An area that drains through two practices belongs only under the first."
            )
        if (untreated := self.impervious_sqft - self.treated_sqft) >= 0.5:
            yield f"Of {whole} of impervious area, {shown(untreated)} drain to no practice and count as untreated."
        for pollutant in POLLUTANTS if len(self.areas) > 1 else ():
            weights = self._loads(pollutant) if self._mixed else [one.sqft for one in self.areas]
            places, unit = (2, "lb a year") if self._mixed else (0, "sq ft")
            pairs = zip(self.areas, weights, strict=True)
            terms = " + ".join(f"{shown(a.removal_pct(pollutant).value, 1)}% × {shown(w, places)}" for a, w in pairs)
            total = f"{shown(sum(weights), places)} {unit} = {shown(self.removal_pct(pollutant).value, 1)}%"
            yield f"{pollutant.upper()} for the site: ({terms}) / {total}."
        if len(self.areas) > 1 and not self._mixed:
            yield "The load is taken as the same on each square foot, so areas stand for loads."
        if cuft := sum(one.retained_cuft.value for one in self.credits):
            yield f"Retained: {shown(cuft)} cu ft over {whole} is {shown(self.retained_in, 3)} in."
        elif not self.lacking:
            yield "Nothing is retained: only infiltration and reuse count."


def treat(
    practices: Sequence[Practice], impervious_sqft: float, land_use: str | None = None, tables: Tables | None = None
) -> Treatment:
    """``impervious_sqft`` is all that the site will have, treated or not. Raises :class:`InputError`."""
    tables, routes = tables or Tables.shipped(), paths(practices)
    credits = {
        one.id: credit(one, [other for other in practices if one in routes[other.id]], tables) for one in practices
    }
    areas = [
        Area(one.impervious_sqft, one.land_use or land_use, tuple(credits[step.id] for step in routes[one.id]))
        for one in practices
        if one.impervious_sqft
    ]
    claimed = sum(one.sqft for one in areas)
    if impervious_sqft - claimed > 1e-6:
        areas.append(Area(impervious_sqft - claimed, land_use, ()))
    return Treatment(max(impervious_sqft, claimed), impervious_sqft, tuple(credits.values()), tuple(areas), tables)


def _plain(one: Credit) -> dict[str, Any]:
    figures = {f"{name}_pct": estimate.value for name, estimate in one.removal_pct.items()}
    figures |= {"depth_in": one.depth_in.value, "retained_cuft": one.retained_cuft.value}
    about = {"id": one.practice.id, "kind": one.practice.kind, "impervious_sqft": one.impervious_sqft}
    return about | {name: None if one.lacking else round(value, 6) for name, value in figures.items()}
