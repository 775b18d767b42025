from django.urls import path

from table.web.review import views

urlpatterns = [
    path("review/game/<key:game_id>/", views.game, name="game-review"),
    path("review/hand/<key:hand_id>/", views.hand, name="hand-review"),
    path("review/hand/<key:hand_id>/export/", views.export, name="export"),
]
