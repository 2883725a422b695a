from django.urls import URLPattern

app_name = "spills"
urlpatterns: list[URLPattern] = []
