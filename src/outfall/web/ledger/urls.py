from django.urls import path

from outfall.web.ledger import views

app_name = "ledger"
urlpatterns = [path("cases/<int:pk>/ledger/", views.matter, name="matter")]
