"""Give each game its kind, each guest a sitting, and each player one current sitting."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Exists, F, OuterRef, Subquery


def name_kinds(apps: Apps, schema_editor: object) -> None:
    games = apps.get_model("table", "Game").objects
    games.exclude(party=None).update(kind="friends")
    games.exclude(deals_of=None).update(kind="daily", target=None, hand_limit=5)


def seat_guests(apps: Apps, schema_editor: object) -> None:
    """A lobby gets a game with no hand, and one who waits for a deal a sitting with none."""
    Game, Guest, Sitting = (apps.get_model("table", name) for name in ("Game", "Guest", "Sitting"))
    for guest in list(Guest.objects.select_related("party")):
        party = guest.party
        game = Game.objects.filter(party=party).order_by("pk").last() or Game.objects.create(
            party=party,
            kind="friends",
            target=party.target,
            house_rules=party.house_rules,
            level=party.level,
        )
        own = {"game": game, "player_id": guest.player_id, "last_hand": None}
        sitting = Sitting.objects.filter(**own).first()
        guest.sitting = sitting or Sitting.objects.create(**own, seat=guest.seat, face=guest.face)
        guest.save(update_fields=["sitting"])
        Sitting.objects.filter(pk=guest.sitting.pk).update(stood_in=guest.stood_in)


def keep_one_pointer(apps: Apps, schema_editor: object) -> None:
    """A friends' table stood in front of a daily five, and that in front of a game alone."""
    Guest, Player, Sitting = (
        apps.get_model("table", name) for name in ("Guest", "Player", "Sitting")
    )
    for order, pointer in enumerate(("game", "daily"), 1):
        pointing = Player.objects.filter(pk=OuterRef("player"), **{pointer: OuterRef("game")})
        Sitting.objects.filter(Exists(pointing)).update(opened=order)
    at_their_table = Guest.objects.filter(party=F("player__party"))
    Sitting.objects.filter(pk__in=at_their_table.values("sitting")).update(opened=3)
    in_front = Sitting.objects.filter(player=OuterRef("pk"), opened__gt=0).order_by("-opened")
    Player.objects.update(current=Subquery(in_front.values("pk")[:1]))


def rename_a_tip(apps: Apps, schema_editor: object) -> None:
    """Every other house rule's tip was already stored under the rule's key."""
    players = apps.get_model("table", "Player").objects
    for key, seen in list(
        players.filter(tips_seen__has_key="stuck").values_list("pk", "tips_seen")
    ):
        seen["stick_the_dealer"] = seen.pop("stuck")
        players.filter(pk=key).update(tips_seen=seen)


class Migration(migrations.Migration):
    dependencies = [("table", "0013_add_kinds")]

    operations = [
        migrations.RunPython(step)
        for step in (name_kinds, seat_guests, keep_one_pointer, rename_a_tip)
    ]
