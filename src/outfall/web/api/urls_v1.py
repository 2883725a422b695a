from django.urls import path

from outfall.web.api import views

urlpatterns = [path("", views.v1, name="api_reference"), path("<path:rest>", views.v1, name="api_v1")]
