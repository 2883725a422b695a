"""When a violation ended."""

from dataclasses import dataclass

from outfall.law.scope import describes
from outfall.law.state import State
from outfall.law.timeline import Step


@dataclass(frozen=True)
class Correction:
    step: Step
    """The step that dates it."""
    confirmed_by: Step | None

    def describe(self, state: State) -> str:
        if self.confirmed_by in (None, self.step):
            return state.describe(self.step)
        return f"{state.describe(self.step)}, which a later inspection confirmed"


def corrections(state: State) -> list[Correction]:
    """Every correction that stands, oldest first."""
    return state.once("corrections", lambda: _find(state))


def openings(state: State) -> list[Step]:
    """Every step at which the violation was seen to exist."""
    rule = state.book.correction
    return state.once(
        "openings", lambda: [step for step in _sound(state) if step.name == rule.found or describes(rule.refuted, step)]
    )


def correction_for(state: State, step: Step, after: Step | None = None) -> Correction | None:
    """The correction that ends the violation as it was last seen by the time of ``step``."""
    earlier = (one for one in reversed(openings(state)) if one.index <= step.index and one.same_thread(step))
    seen = last.index if (last := after or next(earlier, None)) else -1
    return next((one for one in corrections(state) if one.step.index > seen and one.step.same_thread(step)), None)


def _sound(state: State) -> list[Step]:
    rule = state.book.correction
    names = [name for one in (rule.claimed, rule.reported, rule.confirmed, rule.refuted) for name in one.event]
    return [step for step in state.named(rule.found, *names) if not step.presumed and not step.void]


def _find(state: State) -> list[Correction]:
    rule = state.book.correction
    standing: list[Correction] = []
    claims: list[Step] = []
    reports: list[Step] = []
    for step in _sound(state):
        if describes(rule.claimed, step):
            claims.append(step)
        elif describes(rule.reported, step):
            reports.append(step)
        elif step.name == rule.found:
            # Found anew: what was claimed before ended the earlier violation, and no later visit speaks to it.
            standing += [Correction(claim, None) for claim in claims]
            claims, reports = [], []
        elif (confirms := describes(rule.confirmed, step)) or describes(rule.refuted, step):
            own = [one for one in (*claims, *reports) if one.same_thread(step)]
            if confirms:
                standing.append(Correction(min([*own, step], key=lambda one: one.index), step))
            claims, reports = [one for one in claims if one not in own], [one for one in reports if one not in own]
    return sorted([*standing, *(Correction(claim, None) for claim in claims)], key=lambda one: one.step.index)
