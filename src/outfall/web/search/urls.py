from django.urls import path

from outfall.web.search import views

app_name = "search"
urlpatterns = [path("search/", views.search, name="results")]
