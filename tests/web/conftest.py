import random

import pytest

from tests import rigs


@pytest.fixture
def blundered(visitor):
    """South has turned down a sure march, and played the hand out."""
    visitor.become(
        rigs.seat_player(dealer="S", S="JH JD AH KH QH", actions="pass,pass,pass", target=10)
    )
    visitor.move("pass")
    return visitor.finish_hand(random.Random(1)).attribute("a#review", "href")
