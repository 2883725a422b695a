from typing import Any

from django import forms
from django.db.models import F, Q, QuerySet

from outfall.web.complaints.models import WAITING, Complaint
from outfall.web.matters.forms import MergeForm
from outfall.web.matters.models import Matter
from outfall.web.towns.access import Actor
from outfall.web.ui.fields import DateField, LineField, TextField
from outfall.web.ui.forms import Form
from outfall.web.ui.lists import matching

MOST_STATUSES = 30
SHOWN = {
    "": ("All", Q()),
    "waiting": ("Not yet dealt with", WAITING),
    "cases": ("Part of a case", ~Q(matter=None)),
    "aside": ("Not about stormwater", Q(set_aside=True, duplicate_of=None, referred_to="")),
    "repeats": ("Duplicates", ~Q(duplicate_of=None)),
    "referred": ("Referred elsewhere", ~Q(referred_to="")),
    "unplaced": ("With no location", Q(lat=None)),
}


class ComplaintFilter(forms.Form):
    q = LineField(label="Search", required=False, widget=forms.SearchInput({"placeholder": "Number, place or words"}))
    show = forms.ChoiceField(required=False, choices=[(key, label) for key, (label, _) in SHOWN.items()])
    since = DateField(label="Received from", required=False)
    until = DateField(label="Received through", required=False)

    def __init__(self, query: dict[str, Any], actor: Actor) -> None:
        super().__init__(query)
        self.every = Complaint.objects.visible_to(actor)
        self.searched = ["number", "address", "summary", "description", *["reporter"] * actor.can_inspect]
        statuses = self.every.exclude(status="").order_by("status").values_list("status", flat=True).distinct()
        choices = [("", "Any"), *((status, status) for status in statuses[:MOST_STATUSES])]
        self.fields["status"] = forms.ChoiceField(label="Status in the file", required=False, choices=choices)

    def rows(self) -> QuerySet[Complaint]:
        """Applies the filters that are valid. The page says which are not."""
        self.is_valid()
        data = self.cleaned_data
        lookups = {"status": "status", "since": "received_on__gte", "until": "received_on__lte"}
        given = {lookup: data[name] for name, lookup in lookups.items() if data.get(name)}
        rows = self.every.filter(SHOWN[data.get("show", "")][1], matching(data.get("q", ""), *self.searched), **given)
        rows = rows.select_related("matter", "duplicate_of").defer("imported", "matter__search_text")
        found: QuerySet[Complaint] = rows.order_by(F("received_on").desc(nulls_last=True), "-pk")
        return found


class AttachForm(MergeForm):
    def __init__(self, *args: Any, actor: Actor) -> None:
        super().__init__(*args, actor=actor, matter=Matter())
        del self.fields["note"]
        self.fields["into"].label = "Number of an open case"


class ReferForm(Form):
    to = LineField(label="Which office?", help_text="The board of health, say, or the state's highway department.")
    tell = TextField(label="Write to the sender", required=False, max_length=2000, rows=2)

    def __init__(self, *args: Any, has_sender: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["tell"].help_text = "Otherwise they see only that it was passed on, and not to whom."
        if not has_sender:
            del self.fields["tell"]
