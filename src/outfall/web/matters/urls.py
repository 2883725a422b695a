from django.urls import include, path

from outfall.web.matters.views import allowed, cases, paper, parties, steps, today

app_name = "matters"

in_case = [
    path("", cases.case, name="case"),
    path("edit/", cases.edit, name="edit"),
    path("assign/", cases.plan, name="plan"),
    path("allowed/", allowed.case_allowed, name="case_allowed"),
    path("notes/", cases.note, name="note"),
    path("close/", cases.close, name="close"),
    path("reopen/", cases.reopen, name="reopen"),
    path("merge/", cases.merge, name="merge"),
    path("separate/", cases.separate, name="separate"),
    path("parties/new/", parties.add, name="add_party"),
    path("parties/<int:party_pk>/", parties.edit, name="edit_party"),
    path("parties/<int:party_pk>/remove/", parties.remove, name="remove_party"),
    path("steps/", steps.choose, name="choose_step"),
    path("steps/<slug:name>/", steps.record, name="step"),
    path("entries/<uuid:entry_pk>/correct/", steps.correct, name="correct"),
    path("entries/<uuid:entry_pk>/strike/", steps.strike, name="strike"),
]

urlpatterns = [
    path("", today.today, name="today"),
    path("cases/", cases.cases, name="list"),
    path("allowed/", allowed.allowed, name="allowed"),
    path("cases/paper/", paper.paper, name="paper"),
    path("cases/new/", cases.complaint, name="complaint"),
    path("cases/<int:pk>/", include(in_case)),
]
