from django.urls import path, register_converter
from django.urls.converters import IntConverter

from table.views import errors, feedback, game, history, pages, practice, privacy, replays, review


class KeyConverter(IntConverter):
    regex = "[0-9]{1,18}"  # what fits in a database's integer


register_converter(KeyConverter, "key")

urlpatterns = [
    path("", pages.landing, name="landing"),
    path("play/", game.table, name="table"),
    path("play/move/", game.move, name="move"),
    path("play/new/", game.new, name="new"),
    path("play/hint/", game.hint, name="hint"),
    path("play/position/", game.position),
    path("play/skip/", game.skip_lesson, name="skip"),
    path("play/settings/", game.settings, name="settings"),
    path("rules/", pages.rules, name="rules"),
    path("feedback/", feedback.form, name="feedback"),
    path("privacy/", privacy.page, name="privacy"),
    path("privacy/delete/", privacy.delete, name="delete"),
    path("history/", history.games, name="history"),
    path("history/progress/", history.progress, name="progress"),
    path("review/game/<key:game_id>/", review.game, name="game-review"),
    path("review/hand/<key:hand_id>/", review.hand, name="hand-review"),
    path("review/hand/<key:hand_id>/export/", review.export, name="export"),
    path("review/hand/<key:hand_id>/again/<int:step>/", replays.again, name="again"),
    path("practice/", practice.index, name="practice"),
    path("practice/lesson/", replays.lesson, name="lesson"),
    path("practice/judge/", practice.judge, name="judge"),
    path("practice/lead/", practice.lead, name="lead"),
    path("practice/mistakes/", practice.mistakes, name="mistakes"),
    path("favicon.ico", pages.favicon),
]
handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
