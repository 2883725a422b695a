from django.urls import path

from outfall.web.hearings import views

app_name = "hearings"
urlpatterns = [path("hearings/", views.hearings, name="list")]
