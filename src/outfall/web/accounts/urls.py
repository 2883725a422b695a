from django.urls import path

from outfall.web.accounts import views

app_name = "accounts"
urlpatterns = [
    path("sign-in/", views.sign_in, name="sign_in"),
    path("sign-in/code/", views.code, name="code"),
    path("sign-out/", views.sign_out, name="sign_out"),
    path("two-step/", views.two_step_page, name="two_step"),
    path("password/", views.password, name="password"),
]
