from table.models import Player, Sitting


def game_numbers(player: Player) -> dict[int, int]:
    """Each sitting's key, with its place among the player's games. The first game is 1."""
    keys = Sitting.objects.of(player).reverse().values_list("pk", flat=True)
    return {key: number for number, key in enumerate(keys, 1)}
