from django.urls import path

from outfall.web.integrity import views

app_name = "integrity"
urlpatterns = [path("settings/check/", views.check, name="check")]
