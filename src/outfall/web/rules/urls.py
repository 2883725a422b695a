from django.urls import path

from outfall.web.rules import ordinance, views

app_name = "rules"
urlpatterns = [
    path("ordinance/", ordinance.ordinance, name="ordinance"),
    path("ordinance/update/", ordinance.update, name="update"),
    path("settings/closures/", views.closures, name="closures"),
    path("settings/closures/remove/", views.remove_closure, name="remove_closure"),
    path("settings/readings/", views.readings, name="readings"),
    path("settings/readings/<slug:name>/", views.reading, name="reading"),
]
