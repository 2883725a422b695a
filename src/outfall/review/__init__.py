"""A plan against a rulebook's standards. These names are its public surface."""

from outfall.review.engine import review
from outfall.review.permit import permit_required
from outfall.review.plan import Plan, read_plan, read_project
from outfall.review.results import Finding, Review
from outfall.review.revisions import compare

__all__ = ["Finding", "Plan", "Review", "compare", "permit_required", "read_plan", "read_project", "review"]
