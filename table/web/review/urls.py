from django.urls import path

from table.web.review import views

urlpatterns = [
    path("review/game/<key:key>/", views.game, name="game-review"),
    path("review/game/<key:key>/export/", views.export_game, name="export-game"),
    path("review/hand/<key:key>/", views.hand, name="hand-review"),
    path("review/hand/<key:key>/move/<int:step>/", views.one_move, name="move-review"),
    path("review/hand/<key:key>/surprise/", views.surprise, name="surprise"),
    path("review/hand/<key:key>/export/", views.export, name="export"),
]
