"""Lists, a page at a time, and what their records share."""

from functools import cache
from typing import Any, TypeVar

from django.db.models import QuerySet
from ninja import Schema
from pydantic import BaseModel, Field, create_model

from outfall.web.api.v1.values import LARGEST_ID, Line
from outfall.web.towns.access import Actor
from outfall.web.ui.lists import PAGE_SIZE

LARGEST_PAGE = 200
Rows = TypeVar("Rows", bound=QuerySet[Any])


class Paging(BaseModel):
    limit: int = Field(PAGE_SIZE, ge=1, le=LARGEST_PAGE, description="The most items on a page.")
    after: int = Field(0, ge=0, le=LARGEST_ID, description="Where the page starts. Take it from `next`.")

    def narrow(self, rows: Rows, **lookups: str) -> Rows:
        """``lookups`` gives, for each of these parameters, the lookup that it stands for."""
        given = {lookup: value for name, lookup in lookups.items() if (value := getattr(self, name)) is not None}
        return rows.filter(**given)

    def by_id(self, rows: QuerySet[Any], key: str = "pk") -> dict[str, Any]:
        """Rows that come or go between two pages move no others, so none is missed or given twice."""
        items = list(rows.filter(**{f"{key}__gt": self.after}).order_by(key)[: self.limit + 1])
        last = getattr(items[self.limit - 1], key) if len(items) > self.limit else None
        return {"items": items[: self.limit], "count": rows.count(), "last": last}

    def by_position(self, rows: QuerySet[Any] | list[Any]) -> dict[str, Any]:
        """For rows with no lasting number. They must be in an order that leaves no ties."""
        end, count = self.after + self.limit, len(rows) if isinstance(rows, list) else rows.count()
        return {"items": list(rows[self.after : end]), "count": count, "last": end if end < count else None}


class Search(Paging):
    q: Line = Field("", description="Words to find, as in the page's search.")


class _Page(Schema):
    count: int = Field(description="How many there are on all pages.")
    next: str | None = Field(description="The path of the next page, if there is one.")

    @staticmethod
    def resolve_next(page: dict[str, Any], context: Any) -> str | None:
        query = context["request"].GET.copy()
        query["after"] = page["last"]
        return None if page["last"] is None else f"{context['request'].path}?{query.urlencode()}"


@cache
def page_of(item: Any) -> type[Schema]:
    return create_model(f"{item.__name__}Page", __base__=_Page, items=(list[item], ...))


def actor_in(context: Any) -> Actor:
    actor: Actor = context["request"].auth
    return actor


def kept_as(attribute: str, description: str | None = None) -> Any:
    """A field that the row has under another name."""
    return Field(validation_alias=attribute, description=description)


class Record(Schema):
    id: int
    page: str = Field(description="The path of its page, for people.")

    @staticmethod
    def resolve_page(row: Any, context: Any) -> str:
        row.town = actor_in(context).town
        return str(row.get_absolute_url())


class Named(Schema):
    id: int
    name: str
