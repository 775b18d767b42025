"""Stored games in chosen states."""

from table import engine
from table.bots import casual
from table.coach.grading import review
from table.engine import SEATS, Score, Seat
from table.models import Game, Hand, Player, Sitting
from table.store import computers, keys, players
from tests.hands import played, random_steps

STRONG = "JH JD AH KH AS"
WEAK = "9C TC 9S TS 9D"
# Each scene is a hand at South's turn or at its end, once the others have answered.
SCENES = {
    "first round": {"dealer": "N", "upcard": "QD", "actions": "pass"},
    "second round": {"dealer": "N", "upcard": "TS", "actions": "pass," * 5},
    "stuck": {"dealer": "S", "actions": "pass," * 7, "rules": "stick_the_dealer"},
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
ALL_RULES = " ".join(engine.Rules._fields[:7])
HOUSE_SCENES = {
    "may go under": {"rules": "going_under", "S": "9C 9D TS AS KS", "undealt": "JH JD AH"},
    "ten ways under or a misdeal": {"rules": ALL_RULES, "S": WEAK, "upcard": "QD"},
    "one natural suit": {"rules": "natural_trump", "S": "JC AC KC AH KH", "actions": "pass," * 4},
    "must go alone": {"rules": "canadian_loner", "dealer": "N", "S": STRONG, "actions": "pass"},
    "may defend alone": {
        "rules": "defend_alone",
        "S": "JS JC AS 9D TD",
        "E": "KS QS TS AD AH",
        "actions": "pass," * 7 + "call S alone",
    },
    "alone against two": {"rules": "defend_alone", "S": STRONG, "actions": "order alone"},
    "misdealt": {"rules": "misdeal", "dealer": "S", "W": WEAK, "actions": "misdeal"},
    "may call no trump": {"rules": "no_trump", "S": "AC AD AS KS 9D", "actions": "pass," * 4},
    "may call high or low": {
        "rules": "no_trump low_no sevens",
        "S": "7C 7D 8D 7S KS",
        "actions": "pass," * 4,
    },
    "at low": {"rules": "low_no eights", "S": "8C 9C KD AS 8S", "actions": "pass," * 4 + "call L"},
    "to pass a card": {
        "rules": "partners_best",
        "dealer": "S",
        "N": STRONG,
        "S": "QH TC 9S KD AC",
        "actions": "pass,order alone",
    },
    "was passed a card": {
        "rules": "partners_best",
        "S": "JH JD AH KH 9C",
        "N": "QH",
        "actions": "order alone",
    },
    "to call blind": {"rules": "benny", "dealer": "S", "upcard": "JK", "S": "JH 9D AS KC TC"},
    "holds the joker": {"rules": "benny sevens", "S": "JK JD 7H 8C 7S"},
}


def seat_player(score=(0, 0), target=5, rules="", level="casual", player=None, chair="S", **scene):
    """A player in the hand that `played(**scene)` gives, after one hand for each point scored.

    The scene is as the player sees it. It is stored with that player in `chair`.
    """
    player, chair = player or Player.objects.create(), Seat(chair)
    rules = engine.Rules.named(rules.split())
    game = Game.objects.create(kind="solo", target=target, house_rules=rules.names)
    own = Sitting.objects.create(game=game, seat=chair, player=player, first_hand=1)
    for seat, computer in computers.around(chair, level).items():
        Sitting.objects.create(game=game, seat=seat, level=computer, first_hand=1)
    so_far = Score(target)
    for number, maker in enumerate("N" * score[0] + "E" * score[1], 1):
        store(game, number, _one_point(maker, so_far), chair)
        so_far = so_far.after(engine.Result(Seat(maker).side, 3, False))
    hand = played(rules=rules, score=so_far, **scene)
    hand = computers.answer([hand], computers.around(Seat.SOUTH, level), False)[-1]
    game.finished = store(game, sum(score) + 1, hand, chair).ends_the_game
    game.save()
    players.make_current(player, own)
    return player


def store(game, number, hand, chair):
    back = SEATS[-SEATS.index(chair)]  # the turn of the table that undoes the chair's
    deal, score = hand.deal.seen_from(back), hand.board.score.seen_from(back)
    stored = Hand(game=game, number=number, dealer=deal.dealer.value, cards=deal.text)
    stored.score_ns, stored.score_ew = score.ns, score.ew
    stored.record(engine.Hand.start(deal, game.rules, score).through(hand.actions))
    stored.save()
    return stored


def add_graded_game(player, seeds, loss=lambda view: 0, hinted=lambda view: False, **game):
    """A hand of casual play for each seed, with each of the player's choices costing `loss`."""
    chair = Seat(game.pop("chair", "S"))
    game = Game.objects.create(**{"kind": "solo", "target": 10, "finished": True} | game)
    own = Sitting.objects.create(game=game, seat=chair, player=player, first_hand=1)
    for seat, computer in computers.around(chair, "casual").items():
        Sitting.objects.create(game=game, seat=seat, level=computer, first_hand=1)
    for number, seed in enumerate(seeds, 1):
        end = random_steps(seed, casual.choose, score=Score(10))[-1]
        choices = review.choices_in(end.view(Seat.SOUTH))
        graded = own.reviews.create(
            hand=store(game, number, end, chair),
            coach_version=review.VERSION,
            hinted=[step for step, view, _ in choices if hinted(view)],
        )
        for step, view, made in choices:
            figures = {"loss": loss(view), "point_value": 0.1}
            graded.choices.create(step=step, bidding=made.is_bid, best=str(made), **figures)
    return game


def current(player=None):
    """The latest hand of a player's current game; by default, the newest player's."""
    player = Player.objects.get(pk=player.pk) if player else Player.objects.latest("pk")
    return player.current.game.hands.last()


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
        hand = hand.after(casual.choose(hand.to_act))
    assert hand.board.result.net(Seat(maker).side) == 1
    return hand


def key_to(player):
    keys.grant(key := keys.new(None), player)
    return key
