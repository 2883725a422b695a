"""Which proceedings a case has, and how far each has come."""

from collections.abc import Iterator, Sequence

from outfall.law.results import Clock, Track
from outfall.law.schema.parts import Selector
from outfall.law.schema.tracks import TrackRule
from outfall.law.standing import Standing
from outfall.law.timeline import Step


def tracks(standing: Standing, clocks: Sequence[tuple[Step, Step | None, Clock]]) -> Iterator[Track]:
    """Those that any step has opened. ``clocks`` are the docket's, each after the steps that started and met it."""
    for name, rule in standing.book.tracks.items():
        opened = [step for stage in rule.stages.values() if stage.opens for step in _steps(standing, stage.step)]
        if not opened:
            continue
        steps = {step for found in stage_steps(standing, rule).values() for step in found}
        own = [place for place, (start, end, _) in enumerate(clocks) if start in steps or end in opened]
        running = any(clocks[place][2].awaited for place in own)
        met = {name for stage in rule.stages.values() if stage.opens for name in _clocks_met(standing, stage.step)}
        own = sorted({*own, *(place for place, (_, _, one) in enumerate(clocks) if one.awaited and one.id in met)})
        ended = not running and all(_is_over(standing, rule, step) for step in opened)
        last = max(steps, key=lambda step: step.index)
        yield Track(name, rule.label, rule.group, rule.cite, ended, last.rule.label, last.day, tuple(own))


def stage_steps(standing: Standing, rule: TrackRule) -> dict[str, list[Step]]:
    return {name: _steps(standing, stage.step) for name, stage in rule.stages.items()}


def _steps(standing: Standing, selector: Selector) -> list[Step]:
    steps = standing.state.named(*selector.event)
    return [step for step in steps if standing.scope(step).matches(selector, step, also=("late", "defective"))]


def _clocks_met(standing: Standing, selector: Selector) -> list[str]:
    return [name for event in selector.event for name in standing.book.met_by(event)]


def _is_over(standing: Standing, rule: TrackRule, opening: Step) -> bool:
    fallen = opening.void or opening.late or standing.state.annulment(opening)
    return bool(fallen) or standing.scope(opening).holds(rule.ended)
