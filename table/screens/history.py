"""A player's record, summed by the database from each hand's stored result."""

import math
from typing import Any

from django.db.models import Count, F, Q, Sum
from django.db.models.functions import Greatest

from table import reviews
from table.models import Game, Player
from table.screens import charts, summary

GAMES_CHARTED = 20


def totals(player: Player) -> dict[str, int]:
    called, target = Q(maker="S"), F("game__target")
    counted = {
        "won": Q(points__gte=target - F("score_ns")),
        "lost": Q(points__lte=F("score_ew") - target),
        "calls": called,
        "made": called & Q(points__gt=0),
        "euchred": Q(maker__in="NS", points__lt=0),
        "euchres": Q(maker__in="EW", points__gt=0),
        "loners": called & Q(alone=True),
        "lone_marches": called & Q(points=4),
    }
    counts = {name: Count("pk", filter=rule) for name, rule in counted.items()}
    found: dict[str, int] = reviews.finished(player).aggregate(hands=Count("pk"), **counts)
    return found | {"games": found["won"] + found["lost"]}


def game_row(game: Game, player: Player) -> dict[str, Any]:
    hands = list(game.hands.all())
    score = hands[-1].score_after
    if score.winner:
        state = "Won" if score.winner == "NS" else "Lost"
    else:
        state = "Under way" if hands[-1].pk == player.hand_id else "Left at"
    lines = [summary.line(hand) for hand in hands if hand.points is not None]
    return {"game": game, "score": score, "state": state, "lines": lines}


def progress(player: Player) -> dict[str, Any]:
    """Points lost a hand in each recent game, bidding apart from play."""
    lost = Greatest(F("choices__gap") - F("choices__error"), 0.0)
    games = (
        reviews.finished(player)
        .filter(readings__isnull=False)
        .values("game_id", "game__day")
        .annotate(
            hands=Count("pk", distinct=True),
            bidding=Sum(lost, filter=Q(choices__bidding=True), default=0.0),
            play=Sum(lost, filter=Q(choices__bidding=False), default=0.0),
        )
        .order_by("-game_id")[:GAMES_CHARTED]
    )
    rows = [
        (game["game__day"], game["bidding"] / game["hands"], game["play"] / game["hands"])
        for game in games
    ][::-1]
    if not rows:
        return {}
    _, bidding, play = zip(*rows, strict=True)
    top = max(0.2, math.ceil(5 * max(*bidding, *play)) / 5)
    labels = [str(number) for number in range(1, len(rows) + 1)]
    return {
        "rows": rows,
        "chart": charts.lines({"Bidding": bidding, "Play": play}, labels, top, ".1f"),
    }
