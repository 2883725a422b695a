"""Django's settings. Importing them writes nothing: ``outfall.web.site.start`` makes the data folder."""

import os
from datetime import timedelta
from hashlib import sha256
from importlib.metadata import distribution
from importlib.resources import files

from django.http.request import split_domain_port

from outfall.web import home
from outfall.web.servers import logs, storage

HOME = home.locate()
SECRET_KEY = home.secret_key(HOME)
DEBUG = False
DEMO = False
DEMO_URL = ""
ALLOWED_HOSTS = list(home.LOOPBACK)
ALLOWED_HOSTS += os.environ.get("OUTFALL_ALLOWED_HOSTS", "").replace(",", " ").split()
PUBLIC_URL = home.public_url(os.environ.get("OUTFALL_PUBLIC_URL", ""))
ALLOWED_HOSTS += [split_domain_port(PUBLIC_URL.removeprefix("https://"))[0]] if PUBLIC_URL else []
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
TRUSTED_PROXY = home.trusted_proxy(os.environ.get("OUTFALL_TRUSTED_PROXY", ""))
# The next two are set anew when the server itself speaks HTTPS.
SECURE_URL = PUBLIC_URL
OWN_AUTHORITY = False

INSTALLED_APPS = [
    "outfall.web.ui",
    "outfall.web.accounts",
    "outfall.web.towns",
    "outfall.web.files",
    "outfall.web.places",
    "outfall.web.matters",
    "outfall.web.letters",
    "outfall.web.rules",
    "outfall.web.proceedings",
    "outfall.web.hearings",
    "outfall.web.practices",
    "outfall.web.spills",
    "outfall.web.approvals",
    "outfall.web.ledger",
    "outfall.web.records",
    "outfall.web.reminders",
    "outfall.web.reviews",
    "outfall.web.permits",
    "outfall.web.construction",
    "outfall.web.upkeep",
    "outfall.web.noncompliance",
    "outfall.web.portal",
    "outfall.web.assets",
    "outfall.web.maps",
    "outfall.web.tracing",
    "outfall.web.imports",
    "outfall.web.exports",
    "outfall.web.backups",
    "outfall.web.complaints",
    "outfall.web.public",
    "outfall.web.fieldwork",
    "outfall.web.screening",
    "outfall.web.reports",
    "outfall.web.phone",
    "outfall.web.activities",
    "outfall.web.dashboard",
    "outfall.web.https",
    "outfall.web.api",
    "outfall.web.open311",
    "outfall.web.starting",
    "outfall.web.search",
    "outfall.web.servers",
    "outfall.web.integrity",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_otp",
    "django_otp.plugins.otp_totp",
]
MIDDLEWARE = [
    "outfall.web.servers.middleware.answer_and_log",
    "outfall.web.https.middleware.answer_at_public_addresses",
    "outfall.web.https.headers.spare_from_redirect",
    "django.middleware.security.SecurityMiddleware",
    "outfall.web.https.headers.guard_answers",
    "outfall.web.https.middleware.secure_cookies",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "outfall.web.maps.middleware.allow_tiles",
    "outfall.web.integrity.spooling.refuse_lost_bodies",
    "outfall.web.ui.middleware.drop_nul_from_query",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "outfall.web.phone.middleware.answer_phones",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "outfall.web.matters.waiting.AskToWait",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "outfall.web.urls"
# The form for a long paper case has more fields than Django takes by default.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 3000

DATABASES = {"default": home.database(HOME, os.environ.get("OUTFALL_DATABASE_URL"))}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["outfall.web.ui.templatetags.ui"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "outfall.web.towns.context.town",
            ],
        },
    }
]
FORM_RENDERER = "outfall.web.ui.rendering.Renderer"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
USE_I18N = False
USE_TZ = True
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [
    ("bootstrap", str(files("django_include_bootstrap") / "static")),
    # Importing django-leaflet would bring in GeoDjango. Only its files are wanted.
    ("leaflet", str(distribution("django-leaflet").locate_file("leaflet/static/leaflet"))),
]
WHITENOISE_USE_FINDERS = True
MEDIA_ROOT = HOME / "files"
_BUCKET = storage.bucket_settings(os.environ.get(storage.VARIABLE, ""))
STORAGES = {
    "default": _BUCKET or {"BACKEND": "outfall.web.files.disk.DurableStorage"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = "home"
LOGOUT_REDIRECT_URL = "accounts:sign_in"

# A town hall shares one network address, so a lockout by address would shut out everybody.
AXES_LOCKOUT_PARAMETERS = ["username"]
SILENCED_SYSTEM_CHECKS = ["axes.W006"]  # It asks for that lockout by address.
AXES_USERNAME_CALLABLE = "outfall.web.accounts.lockout.account_tried"
AXES_LOCKOUT_CALLABLE = "outfall.web.accounts.lockout.locked_out"
AXES_FAILURE_LIMIT = 8
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
# It keeps what was posted with a failure, less these.
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "code", "old_password", "new_password1", "new_password2"]
OTP_TOTP_ISSUER = "Outfall"
OTP_TOTP_THROTTLE_FACTOR = 0  # Wrong codes count toward the lockout above.

# outfall.web.https.headers keeps plain HTTP working on this machine.
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = bool(PUBLIC_URL)
SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://") or None
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if PUBLIC_URL else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# Browsers share cookies between the ports of one host, so a demo would sign its visitor out of the real site.
# Each home has its own key; servers that share a key share their cookies too.
_INSTALLATION = sha256(f"cookie name:{SECRET_KEY}".encode()).hexdigest()[:8]
SESSION_ENGINE = "outfall.web.accounts.sessions"
SESSION_COOKIE_NAME = f"outfall_session_{_INSTALLATION}"
CSRF_COOKIE_NAME = f"outfall_csrf_{_INSTALLATION}"
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "outfall.web.ui.views.form_expired"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],  # Bootstrap draws its ticks and arrows from data: addresses.
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

LOGGING = logs.configuration(HOME, os.environ.get("OUTFALL_LOG_LEVEL", ""))
