from django.urls import path

from outfall.web.backups import views

app_name = "backups"
urlpatterns = [
    path("settings/backups/", views.page, name="page"),
    path("settings/backups/download/", views.download, name="download"),
]
