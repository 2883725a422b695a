"""Everything that a check may look at: the rulebook, the plan, and what is computed from them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from outfall.hydrology import Model, Result
from outfall.hydrology.model import Pond
from outfall.hydrology.treatment import Practice, Tables, Treatment, treat
from outfall.law import Rulebook, words
from outfall.law.schema.standards import ReviewRule, Standard
from outfall.readers.errors import within
from outfall.readers.parts import replaced
from outfall.review.plan import Answer, Plan, Side
from outfall.review.rainfall import DesignRain, design_rain
from outfall.review.results import Outcome
from outfall.review.runs import routed


@dataclass(frozen=True)
class Site:
    """What the plan gives too little to compute is None."""

    rulebook: Rulebook
    rule: ReviewRule
    plan: Plan
    tables: Tables | None = None
    """The town's own tables of treatment. A plan never supplies them."""

    def changed(self, **keys: object) -> "Site":
        """The same site with some of its plan's keys replaced, such as ``distribution`` or ``proposed``."""
        return Site(self.rulebook, self.rule, replaced(self.plan, **keys), self.tables)

    @cached_property
    def rain(self) -> DesignRain | None:
        return design_rain(self.plan.rainfall, self.rule.rainfall) if self.plan.rainfall else None

    def model(self, side: Side) -> Model | None:
        """One side, ready to run. It is run to the end, so that no peak can lie outside the hours reported."""
        plan = self.plan
        own = plan.existing if side == "existing" else plan.proposed
        if not (own and self.rain and plan.distribution):
            return None
        return replaced(own, method=plan.method, distribution=plan.distribution, storms=self.rain.depths_in, span_h=())

    @cached_property
    def existing(self) -> Result | None:
        return self._run("existing")

    @cached_property
    def proposed(self) -> Result | None:
        return self._run("proposed")

    @cached_property
    def treatment(self) -> Treatment | None:
        area = self.plan.project.impervious_proposed_sqft
        return self.treatment_over(area) if area is not None and self.plan.lists_practices else None

    def treatment_over(self, impervious_sqft: float) -> Treatment:
        return treat(self.plan.practices, impervious_sqft, self.plan.project.land_use, self.tables)

    @property
    def infiltration(self) -> list[Practice]:
        return [one for one in self.plan.practices if one.infiltrates]

    @property
    def unlisted_infiltration(self) -> list[str]:
        """The proposed ponds that exfiltrate, where there are more of them than practices that could be them."""
        ponds = self.plan.proposed.ponds if self.plan.proposed else ()
        listed = [self.pond_of(one) for one in self.infiltration]
        soaking = [
            one.id for one in ponds if one not in listed and any(out.kind == "exfiltration" for out in one.outlets)
        ]
        return soaking if len(soaking) > listed.count(None) else []

    def pond_of(self, practice: Practice) -> Pond | None:
        """The proposed pond that a practice is modeled as: the one that has its name."""
        ponds = self.plan.proposed.ponds if self.plan.proposed else ()
        return next((one for one in ponds if one.id == practice.id), None)

    def has(self, thing: str) -> bool | None:
        """Whether the plan has what a standard's ``applies`` names. None where it does not say."""
        plan, model = self.plan, self.plan.proposed
        if thing == "hazardous_chemicals":
            return plan.project.hazardous_chemicals
        if thing == "infiltration" and not all(one.kind for one in plan.practices):
            return None
        if thing == "infiltration":
            return bool(self.infiltration or self.unlisted_infiltration) or (False if plan.lists_practices else None)
        if thing == "ponds":
            found = (model and model.ponds) or any(one.curve.endswith("pond") for one in plan.practices)
            return bool(found) or (False if model else None)
        built = plan.practices or (model and (model.ponds or model.reaches))
        return bool(built) or (False if model and plan.lists_practices else None)

    def lacking(self, *sides: Side) -> str:
        """In words, what else the plan must give for these sides to be run."""
        needed = {f"the {side} drainage model": getattr(self.plan, side) for side in sides}
        needed |= {"the rainfall": self.plan.rainfall, "a rainfall distribution": self.plan.distribution}
        return words.listing((called for called, given in needed.items() if not given), "or")

    def answer(self, standard: Standard) -> Answer:
        """What the plan says of a standard, under its contents or its provisions."""
        name = next(name for name, one in self.rulebook.standards.items() if one is standard)
        return self.plan.contents.get(name) or self.plan.provisions.get(name) or Answer(answer="unknown")

    def _run(self, side: Side) -> Result | None:
        model = self.model(side)
        with within(side):
            return routed(model) if model else None


Check = Callable[[Standard, Site], Outcome]
"""A standard's ``check`` names one of these in ``checks.CHECKS``. It runs only where the standard applies."""
