from django.urls import include, path

from outfall.web.spills.views import case, contacts, report

app_name = "spills"

of_spill = [
    path("call/", case.call, name="call"),
    path("material/", case.identify, name="identify"),
    path("responsible/", case.responsible, name="responsible"),
    path("update/", case.update, name="update"),
]

urlpatterns = [
    path("spills/", report.spills, name="list"),
    path("spills/new/", report.report, name="report"),
    path("cases/<int:pk>/spills/new/", report.add, name="add"),
    path("cases/<int:pk>/spills/<uuid:spill_id>/", include(of_spill)),
    path("settings/spills/", contacts.listing, name="contacts"),
    path("settings/spills/agencies/<slug:agency>/", contacts.number, name="number"),
    path("settings/spills/contacts/new/", contacts.add, name="add_contact"),
    path("settings/spills/contacts/<int:pk>/", contacts.edit, name="edit_contact"),
    path("settings/spills/contacts/<int:pk>/remove/", contacts.remove, name="remove_contact"),
]
