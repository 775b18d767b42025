"""Stored games in chosen states."""

import json
import secrets
from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from table import engine, play
from table.engine import Score
from table.models import Game, Hand, Player
from tests.hands import played

STRONG = "JH JD AH KH AS"
WEAK = "9C TC 9S TS 9D"
# Each scene is a hand at South's turn or at its end, once the others have answered.
SCENES = {
    "first round": {"dealer": "N", "upcard": "QD", "actions": "pass"},
    "second round": {"dealer": "N", "upcard": "TS", "actions": "pass," * 5},
    "stuck": {"dealer": "S", "actions": "pass," * 7, "stick": True},
    "discard": {"dealer": "S", "S": "JD QH AS TD 9C", "actions": "pass,order"},
    "following": {
        "dealer": "S",
        "S": "JD QC AS TD 9C",
        "W": "JH",
        "N": "TH",
        "E": "QH",
        "upcard": "9S",
        "actions": "pass,pass,pass,pass,call H,play JH,play TH,play QH",
    },
    "against a loner": {"dealer": "N", "N": WEAK, "E": STRONG, "actions": "order alone,discard 9C"},
    "north may go alone": {
        "dealer": "E",
        "S": WEAK,
        "N": STRONG,
        "W": "QC KC QS KS QD",
        "upcard": "TH",
    },
    "sat out": {"dealer": "S", "S": WEAK, "N": STRONG, "actions": "pass,order alone"},
    "thrown in": {"dealer": "W", "actions": "pass," * 8},
    "game over": {
        "dealer": "S",
        "S": WEAK,
        "N": STRONG,
        "actions": "pass,order alone",
        "score": (9, 9),
        "target": 10,
    },
}


def seat_player(score=(0, 0), target=5, stick=False, level="casual", player=None, **scene):
    """A player in the hand that `played(**scene)` gives, after one hand for each point scored."""
    player = player or Player.objects.create()
    game = Game.objects.create(player=player, target=target, stick_the_dealer=stick, level=level)
    so_far = Score(target)
    for number, maker in enumerate("N" * score[0] + "E" * score[1], 1):
        store(game, number, _one_point(maker, so_far))
        so_far = so_far.after(engine.Result(engine.Seat(maker).side, 3, False))
    hand = played(rules=engine.Rules(stick), score=so_far, **scene)
    player.hand = store(game, sum(score) + 1, play.answer([hand], level, False)[-1])
    player.save()
    return player


def store(game, number, hand):
    score = hand.board.score
    return Hand.objects.create(
        game=game,
        number=number,
        dealer=hand.deal.dealer,
        cards=hand.deal.text,
        score_ns=score.ns,
        score_ew=score.ew,
        **play.record(hand),
    )


def _one_point(maker, score):
    dealer, defender = {"N": "WE", "E": "NS"}[maker]
    hand = played(
        "pass,pass,pass,pass,call H",
        score=score,
        dealer=dealer,
        upcard="QS",
        **{maker: "JH JD AH 9C 9S", defender: "KH QH TH 9H AC"},
    )
    while not hand.over:
        view = hand.to_act
        hand = hand.after(max(view.legal(), key=lambda play: play.card.height(hand.board.trump)))
    assert hand.board.result.net(engine.Seat(maker).side) == 1
    return hand


def session_key(player):
    """A key as the first release stored it, for the cookie `sessionid`."""
    data, expiry = json.dumps({"player": player.pk}), timezone.now() + timedelta(days=400)
    return Session.objects.create(
        pk=secrets.token_hex(16), session_data=data, expire_date=expiry
    ).pk
