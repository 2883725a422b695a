from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils.crypto import salted_hmac


def plain_email(email: str) -> str:
    """The one spelling under which an address is kept and looked up."""
    return AbstractBaseUser.normalize_username(email).strip().lower()


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(email=plain_email(username or ""))

    def create_user(self, email: str, name: str, password: str | None = None) -> "User":
        """A new account. Without a password nobody can sign in to it."""
        user = self.model(email=plain_email(email), name=name)
        user.set_password(password)
        user.save()
        return user


class User(AbstractBaseUser):
    email = models.EmailField("e-mail", unique=True)
    name = models.CharField("full name", max_length=200)
    is_active = models.BooleanField(default=True)
    two_step = models.BooleanField(default=False)
    sign_outs = models.PositiveIntegerField(default=0)
    """How often every session of the account has been ended, other than by a new password."""

    objects = UserManager()

    USERNAME_FIELD = "email"
    EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["name"]

    def __str__(self) -> str:
        return self.name

    def get_session_auth_hash(self) -> str:
        plain = super().get_session_auth_hash()
        return (
            salted_hmac(f"sign-outs:{self.sign_outs}", plain, algorithm="sha256").hexdigest()
            if self.sign_outs
            else plain
        )

    def sign_out_everywhere(self) -> None:
        User.objects.filter(pk=self.pk).update(sign_outs=models.F("sign_outs") + 1)
        self.refresh_from_db(fields=["sign_outs"])


class RecoveryCode(models.Model):
    """Stands in once for the phone's code. Only its hash is kept."""

    user = models.ForeignKey(User, models.CASCADE, related_name="recovery_codes")
    sha256 = models.CharField(max_length=64)
