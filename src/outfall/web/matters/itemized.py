"""Choosing among steps that each have a deadline of their own, as milestones do."""

from outfall.law import Docket, Rulebook, words


def awaiting(book: Rulebook, docket: Docket, event: str) -> dict[str, str]:
    """For an event that a track lists under each such step: those still waiting, by ``id``, in their clocks' words."""
    above = {
        name
        for track in book.tracks.values()
        for stage in track.stages.values()
        if stage.of and event in stage.step.event
        for name in track.stages[stage.of].step.event
    }
    return {
        clock.started_by: clock.label + (f" (due {words.when(clock.due)})" if clock.due else "")
        for clock in docket.clocks
        if clock.awaited and clock.started_by and any(above & set(one.event) for one in book.clocks[clock.id].starts)
    }
