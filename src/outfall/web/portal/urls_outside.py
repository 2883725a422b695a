from django.urls import path

from outfall.web.portal.views import outside

app_name = "outside"
urlpatterns = [
    path("", outside.start, name="start"),
    path("<str:code>/", outside.page, name="page"),
    path("<str:code>/letters/<int:pk>/", outside.letter, name="letter"),
    path("<str:code>/send/", outside.send, name="message"),
    path("<str:code>/send/<slug:event>/", outside.send, name="send"),
    path("<str:code>/receipts/<int:number>/", outside.receipt, name="receipt"),
    path("<str:code>/receipts/<int:number>/pdf/", outside.receipt_file, name="receipt_pdf"),
]
