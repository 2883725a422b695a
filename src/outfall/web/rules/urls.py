from django.urls import path

from outfall.web.rules import account_views, amendment_views, ordinance, views

app_name = "rules"
urlpatterns = [
    path("ordinance/", ordinance.ordinance, name="ordinance"),
    path("ordinance/account/", account_views.page, name="account"),
    path("ordinance/account.pdf", account_views.pdf, name="account_pdf"),
    path("ordinance/update/", ordinance.update, name="update"),
    path("ordinance/amend/", amendment_views.by_form, name="amend"),
    path("ordinance/amend/file/", amendment_views.by_file, name="amend_by_file"),
    path("ordinance/amendments.yaml", amendment_views.download, name="amendments_file"),
    path("ordinance/withdraw/", amendment_views.withdraw, name="withdraw"),
    path("settings/closures/", views.closures, name="closures"),
    path("settings/closures/remove/", views.remove_closure, name="remove_closure"),
    path("settings/readings/", views.readings, name="readings"),
    path("settings/readings/<slug:name>/", views.reading, name="reading"),
]
