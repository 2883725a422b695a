from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models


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

    objects = UserManager()

    USERNAME_FIELD = "email"
    EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["name"]

    def __str__(self) -> str:
        return self.name
