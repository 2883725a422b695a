from django.urls import path

from outfall.web.ledger import views

app_name = "ledger"
urlpatterns = [
    path("money/", views.town, name="town"),
    path("money/treasurer/", views.treasurer, name="treasurer"),
    path("cases/<int:pk>/ledger/", views.matter, name="matter"),
    path("cases/<int:pk>/ledger/payoff/", views.payoff, name="payoff"),
    path("cases/<int:pk>/ledger/payoff/letter/", views.draft, {"what": "payoff"}, name="payoff_letter"),
    path("cases/<int:pk>/ledger/receipt/", views.draft, {"what": "receipt"}, name="receipt"),
    path("cases/<int:pk>/ledger/steps/<slug:name>/", views.record, name="record"),
]
