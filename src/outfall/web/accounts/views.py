from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView, LogoutView
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from outfall.web.accounts.forms import PasswordForm, SignInForm
from outfall.web.accounts.models import User
from outfall.web.accounts.signals import password_changed

sign_in = LoginView.as_view(template_name="accounts/sign_in.html", authentication_form=SignInForm)
sign_out = LogoutView.as_view()


@login_required
def password(request: HttpRequest) -> HttpResponse:
    form = PasswordForm(request.user, request.POST or None)
    if form.is_valid():
        with transaction.atomic():
            user = form.save()
            password_changed.send(User, user=user, now=timezone.now())
        update_session_auth_hash(request, user)
        messages.success(request, "Your password is changed.")
        return redirect("home")
    return render(request, "accounts/password.html", {"form": form})
