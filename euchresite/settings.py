import os
from pathlib import Path

from euchresite import environment

_site = environment.site()
_package = Path(__file__).parent
DATA_DIR = environment.data_dir()

DEBUG = os.environ.get("EUCHRE_DEBUG") == "1" and _site == environment.Site()
SECRET_KEY = environment.secret_key(DATA_DIR)
ALLOWED_HOSTS = list(_site.hosts)
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
SERIALIZATION_MODULES = {"json": "euchresite.dumps"}
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en-gb"  # for the dates of a browser that names no language; see table/dates.py

ROOT_URLCONF = "euchresite.urls"
WSGI_APPLICATION = "euchresite.wsgi.application"
INSTALLED_APPS = [
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "template_partials",
    "table",
]
# Each kind of game, under the name that is stored with it.
GAME_KINDS = {
    "solo": "table.web.solo.kind.Solo",
    "friends": "table.web.friends.kind.Friends",
    "daily": "table.web.daily.kind.DailyFive",
    "night": "table.web.nights.kind.NightGame",
    "challenge": "table.web.challenges.kind.SameDeals",
    "imported": "table.web.imports.kind.Imported",
}
MIDDLEWARE = [
    "euchresite.middleware.behind_proxy",
    "euchresite.middleware.unremembered_redirects",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "euchresite.middleware.guard",
    "euchresite.middleware.fresh_connections",
    "euchresite.middleware.health",
    "table.web.common.request.visitor_middleware",
    "table.web.common.fairness.FairShare",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "table.web.common.overtaken.RunAgainIfOvertaken",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside this package; a checkout has them beside it.
        "DIRS": [_package / "templates", _package.parent / "templates"],
        "OPTIONS": {
            "builtins": [
                "django.templatetags.static",
                "table.templatetags.cards",
                "table.templatetags.dates",
                "table.templatetags.parts",
                "table.templatetags.sheets",
                "template_partials.templatetags.partials",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "table.web.friends.own_tables.waiting_for_the_visitor",
            ],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STORAGES = {"staticfiles": {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"}}
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

CSRF_FAILURE_VIEW = "table.web.common.errors.unverified"
LARGEST_BODY = 64 * 1024
# A game of 1 MB may be imported, and a form can take three bytes to send one.
LARGER_BODIES = {"/import/": 3 * 1024 * 1024 + LARGEST_BODY}
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = max(LARGER_BODIES.values())

PUBLIC_URL = _site.public_url
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://") or None
TRUSTED_PROXIES = _site.proxies
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if TRUSTED_PROXIES else None
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _site.https
SECURE_HSTS_INCLUDE_SUBDOMAINS = _site.https and not PUBLIC_URL
SECURE_HSTS_PRELOAD = environment.switch("EUCHRE_HSTS_PRELOAD")
# HSTS for subdomains, and preloading, take months to undo. So one flag turns on neither.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if _site.https else 0
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
# Browsers log an error for this header on a plain-HTTP address, as on a home network.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _site.https else None

# Faults only, with anything secret or personal taken out.
LOGGING_CONFIG = "euchresite.logs.configure"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "ERROR"},
    "loggers": {
        "django": {"level": "ERROR"},
        "django.security": {"level": "CRITICAL"},
    },
}
