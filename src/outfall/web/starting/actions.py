from outfall.law import words
from outfall.readers.errors import InputError
from outfall.web.starting.models import Choice
from outfall.web.starting.progress import ON_TODAY
from outfall.web.starting.steps import STEPS
from outfall.web.towns.access import Actor
from outfall.web.towns.acting import action
from outfall.web.towns.log import log
from outfall.web.towns.models import Membership, Role


@action(Role.READ_ONLY)
def choose_step(actor: Actor, key: str, *, wanted: bool) -> None:
    """Skip a step, or put it back. That takes the role which doing it would."""
    if (step := STEPS.get(key)) is None:
        raise InputError("The checklist has no such step.")
    actor.require(step.page.role)
    if _keep(actor, key, wanted, personal=step.personal):
        summary = (
            f"{'Put back' if wanted else 'Skipped'} a step of getting started: {words.lower_first(step.page.title)}."
        )
        log(actor, "starting.step", summary, data={"step": key, "wanted": wanted})


@action(Role.READ_ONLY)
def show_on_today(actor: Actor, *, wanted: bool) -> None:
    if _keep(actor, ON_TODAY, wanted, personal=True):
        summary = f"{'Showed' if wanted else 'Hid'} the steps of getting started on their own Today."
        log(actor, "starting.shown", summary, data={"wanted": wanted})


def _keep(actor: Actor, step: str, wanted: bool, *, personal: bool) -> bool:
    """Whether this changed anything."""
    member = Membership.objects.visible_to(actor).get(user=actor.user) if personal else None
    if Choice.objects.visible_to(actor).filter(step=step, member=member, wanted=wanted).exists():
        return False
    Choice.objects.update_or_create(town=actor.town, step=step, member=member, defaults={"wanted": wanted})
    return True
