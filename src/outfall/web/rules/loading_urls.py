from django.urls import path

from outfall.web.rules import loading_views as views

app_name = "rulebook"
urlpatterns = [
    path("settings/rulebook/", views.rulebook, name="page"),
    path("settings/rulebook/<int:pk>/", views.loaded, name="loaded"),
    path("settings/rulebook/rulebook.zip", views.download, name="download"),
    path("settings/rulebook/starter.zip", views.starter, name="starter"),
    path("settings/rulebook/schema.json", views.schema, name="schema"),
]
