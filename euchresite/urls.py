from django.urls import include, path, register_converter

from table.web.common import errors
from table.web.common.converters import CodeConverter, ReviewKeyConverter

register_converter(ReviewKeyConverter, "key")
register_converter(CodeConverter, "code")

# Each feature spells out its whole paths, since they are promised and its folder's name is not.
urlpatterns = [
    path("", include("table.web.play.urls")),
    path("", include("table.web.solo.urls")),
    path("", include("table.web.friends.urls")),
    path("", include("table.web.nights.urls")),
    path("", include("table.web.devices.urls")),
    path("", include("table.web.review.urls")),
    path("", include("table.web.history.urls")),
    path("", include("table.web.practice.urls")),
    path("", include("table.web.daily.urls")),
    path("", include("table.web.learn.urls")),
    path("", include("table.web.analyse.urls")),
    path("", include("table.web.challenges.urls")),
    path("", include("table.web.imports.urls")),
    path("", include("table.web.pages.urls")),
]
handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
