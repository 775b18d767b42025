from django.urls import include, path

from table.web.nights import by_link, organising, papers, views

of_a_night = [
    path("", views.page, name="night"),
    path("seat/", views.seat, name="night-seat"),
    path("score/", views.score, name="night-score"),
    path("round/<int:round_number>/table/<int:number>/", views.table, name="night-table"),
    path("round/<int:round_number>/table/<int:number>/live/", views.watch, name="night-watch"),
    path("best-play/", views.best_play, name="night-best-play"),
    path("plan/", papers.plan, name="night-plan"),
    path("score-cards/", papers.score_cards, name="night-score-cards"),
    path("plan.csv", papers.plan_csv, name="night-plan-csv"),
    path("standings.csv", papers.standings_csv, name="night-standings-csv"),
    path("next/", organising.next_round, name="night-next-round"),
    path("take-back/", organising.take_back, name="night-take-back"),
    path("add/", organising.add, name="night-add"),
    path("player/<int:entrant_id>/", organising.player, name="night-player"),
    path("cards/", organising.cards, name="night-cards"),
    path("finish/", organising.finish, name="night-finish"),
    path("settings/", organising.settings, name="night-settings"),
    path("link/", organising.new_link, name="night-new-link"),
    path("hand-over/", organising.hand_over, name="night-hand-over"),
    path("alone/", organising.organise_alone, name="night-organise-alone"),
    path("again/", organising.again, name="night-again"),
    path("delete/", organising.delete, name="night-delete"),
]
urlpatterns = [
    path("nights/", views.index, name="nights"),
    path("nights/new/", views.new, name="new-night"),
    path("nights/<int:night_id>/", include(of_a_night)),
    path("nights/join/<code:code>", by_link.join, name="night-link"),
    path("nights/tv/<code:code>", by_link.television, name="night-tv"),
    path("nights/qr/<code:code>", by_link.qr, name="night-link-qr"),
    path("nights/organise/<code:code>", by_link.organise, name="organise"),
]
