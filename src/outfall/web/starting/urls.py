from django.urls import path

from outfall.web.starting import views

app_name = "starting"
urlpatterns = [path("settings/start/", views.checklist, name="checklist")]
