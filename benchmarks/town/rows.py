"""Writes rows by the hundred thousand, which Django's own ``bulk_create`` takes minutes over."""

from datetime import datetime
from hashlib import sha256
from typing import Any

from django.core.management.color import no_style
from django.db import connections, models

from outfall.web.accounts.models import User
from outfall.web.towns.canonical import canonical
from outfall.web.towns.models import LogEntry, LogHead, Town

Row = dict[str, Any]
_ADAPTED = (models.DateField, models.UUIDField, models.JSONField)


class Tables:
    """Use it within a transaction, and ``close`` it."""

    def __init__(self, town: Town) -> None:
        self.town, self.head, self.connection = town, LogHead.objects.get(town=town), connections["default"]
        self.waiting: dict[Any, list[Row]] = {}
        self.blank: dict[Any, Row] = {}

    def add(self, model: Any, **values: Any) -> Row:
        """Columns go by their own names, such as ``matter_id``. A row without an ``id`` gets the next."""
        if model not in self.blank:
            self.blank[model] = {field.attname: field.get_default() for field in model._meta.concrete_fields}
            last = model.objects.order_by("pk").values_list("pk", flat=True).last()
            self.blank[model] |= {"town_id": self.town.pk, "id": last if isinstance(last, int) else 0}
            self.waiting[model] = []
        self.blank[model]["id"] += 1
        self.waiting[model].append(row := self.blank[model] | values)
        if len(self.waiting[model]) == 5000:
            self._write(model)
        return row

    def log(self, user: User, at: datetime, action: str, summary: str, subject: str, link: str, data: Row) -> None:
        number = self.head.length + 1
        columns = {"number": number, "at": at, "who": user.name, "action": action, "summary": summary}
        columns |= {"subject": subject, "link": link}
        body = canonical({**columns, "town": self.town.slug, "account": user.email, "data": data})
        self.head.length, self.head.hash = number, sha256(self.head.hash.encode() + body).hexdigest()
        self.add(LogEntry, body=body, hash=self.head.hash, **columns)

    def close(self) -> None:
        for model in self.waiting:
            self._write(model)
        self.head.save()
        with self.connection.cursor() as cursor:
            for statement in self.connection.ops.sequence_reset_sql(no_style(), list(self.waiting)):
                cursor.execute(statement)

    def _write(self, model: Any) -> None:
        fields, rows, quote = model._meta.concrete_fields, self.waiting[model], self.connection.ops.quote_name
        columns = []
        for field in fields:
            values = [row[field.attname] for row in rows]
            if isinstance(field.target_field if field.is_relation else field, _ADAPTED):
                values = [None if one is None else field.get_db_prep_save(one, self.connection) for one in values]
            columns.append(values)
        names, blanks = ", ".join(quote(field.column) for field in fields), ", ".join(["%s"] * len(fields))
        with self.connection.cursor() as cursor:
            statement = f"INSERT INTO {quote(model._meta.db_table)} ({names}) VALUES ({blanks})"
            cursor.executemany(statement, list(zip(*columns, strict=True)))
        rows.clear()
