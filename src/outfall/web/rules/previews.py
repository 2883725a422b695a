"""Each change is shown first. The page that shows it posts ``seen``, and only then is it made."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from outfall.web.rules.actions import EffectsChanged, Proposal
from outfall.web.rules.trials import effects_of
from outfall.web.towns.access import Actor


def preview(request: HttpRequest, actor: Actor, template: str, proposal: Proposal, **context: Any) -> HttpResponse:
    effects = effects_of(actor, proposal.law, proposal.at)
    return render(request, template, {"proposal": proposal, "effects": effects, **context})


@contextmanager
def confirming(request: HttpRequest) -> Iterator[None]:
    """If the effects are no longer those that were seen, say so and carry on after the block, to show them anew."""
    try:
        yield
    except EffectsChanged as error:
        messages.warning(request, error.message)
