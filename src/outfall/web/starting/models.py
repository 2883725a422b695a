from django.db import models

from outfall.web.towns.models import Membership, TownOwned


class Choice(TownOwned):
    """That a step was skipped or, with no step, whether the checklist is on someone's Today.

    That a step is done is never stored: it is read from the town's records.
    """

    step = models.CharField(max_length=40, blank=True)
    member = models.ForeignKey(Membership, models.CASCADE, null=True, blank=True, related_name="+")
    """None where the choice holds for the whole staff."""
    wanted = models.BooleanField()
