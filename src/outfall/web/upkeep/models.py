from django.db import models

from outfall.web.assets.models import Asset
from outfall.web.matters.models import Matter
from outfall.web.towns.models import TownOwned
from outfall.web.upkeep.tasks import Dated


class Practice(TownOwned):
    """Ties a practice on the map to the file whose holder must maintain it."""

    matter = models.ForeignKey(Matter, models.PROTECT, related_name="practices")
    asset = models.OneToOneField(Asset, models.PROTECT, related_name="upkeep")
    planned = models.CharField(max_length=200, blank=True)
    """Its ID in the plan, if it was taken from there."""
    schedule = models.JSONField(default=list, blank=True)
    """Tasks, each with its ``work``, how ``often`` it is done, and ``by`` whom: see ``tasks.Task``."""

    class Meta:
        ordering = ["pk"]

    def get_absolute_url(self) -> str:
        return f"{self.matter.get_absolute_url()}#practices"

    @property
    def tasks(self) -> list[Dated]:
        return [Dated(task) for task in self.schedule]
