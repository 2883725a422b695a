"""A new release may work a deadline out differently, so the indexes that an earlier one made are not trusted."""


def outdate_indexes() -> None:
    # This module is imported before Django has loaded the models.
    from outfall.web.construction.models import SiteRow
    from outfall.web.matters.models import Matter
    from outfall.web.matters.staleness import LONG_AGO
    from outfall.web.screening.models import Indexed

    Matter.objects.update(stale_at=LONG_AGO)
    SiteRow.objects.update(stale_at=LONG_AGO)
    Indexed.objects.update(shipped="")
