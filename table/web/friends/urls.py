from django.urls import path

from table.web.friends import events, invitations, polls, seats, watching

urlpatterns = [
    path("friends/", invitations.index, name="friends"),
    path("friends/new/", invitations.new, name="open-table"),
    path("join/", invitations.by_code, name="join"),
    path("join/<code:code>", invitations.invitation, name="invitation"),
    path("friends/qr/<code:code>", invitations.qr, name="invitation-qr"),
    path("friends/watch/<code:code>", watching.by_invitation, name="watch-friends"),
    path("friends/poll/", polls.poll, name="poll"),
    path("friends/events/", events.stream, name="events"),
    path("friends/waiting/", polls.waiting, name="waiting"),
    path("friends/return/", seats.come_back, name="come-back"),
    path("friends/again/", seats.play_again, name="play-again"),
    path("friends/say/", seats.say, name="say"),
    path("friends/seat/", seats.change, name="change-seat"),
    path("friends/partner/", seats.take_partner, name="take-partner"),
    path("friends/link/", seats.new_link, name="new-link"),
    path("friends/remove/", seats.remove, name="remove-guest"),
    path("friends/stand-in/", seats.stand_in, name="stand-in"),
    path("friends/take-back/", seats.take_back, name="take-back"),
    path("friends/you/", seats.appearance, name="appearance"),
    path("friends/mute/", seats.mute, name="mute"),
    path("friends/free/", seats.free, name="free-seat"),
    path("friends/leave/", seats.leave, name="leave"),
]
