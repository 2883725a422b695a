"""The counts that a question may name. Each gives the records themselves, and its figure is their sum."""

from outfall.web.reports.counts import cases, field, outfalls, sites

COUNTS = {**cases.COUNTS, **field.COUNTS, **outfalls.COUNTS, **sites.COUNTS}
