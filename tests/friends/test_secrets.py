"""No reply, poll or refusal holds a card that its seat may not know."""

import random
import re

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.django import TestCase

from table.engine import SEATS, STANDARD_DECK, Score
from table.models import Game, Hand
from tests.efforts import forget
from tests.friends.tables import Table, poll_address
from tests.hands import MIXES, lookalike, random_steps, steps_to, with_rules

TOKENS = re.compile(r'(csrfmiddlewaretoken|once)" value="[^"]*')


def store(hand):
    Game.objects.update(house_rules=hand.board.rules.names)
    stored = Hand.objects.get()
    stored.dealer, stored.cards = hand.deal.dealer.value, hand.deal.text
    stored.record(steps_to(hand))
    stored.save()


def every_reply(person, view, rng):
    """All that a person can get from the table without changing it."""
    page = person.get("/play/")
    form, address = page.hidden("/play/move/"), poll_address(page).replace("stamp=", "stamp=9")
    key = form["turn"].partition(".")[0]
    paths = ["/play/position/", "/play/hint/", "/history/", "/", f"/review/hand/{key}/"]
    paths += [re.sub("turn=.*", f"turn={turn}", address) for turn in ("", f"{key}.0", f"{key}.5")]
    replies = [page, *(person.get(path) for path in paths)]
    tries = [
        f"{verb} {card}"
        for verb in ("play", "discard", "give")
        for card in rng.sample(STANDARD_DECK.cards, 4)
    ]
    for action in sorted(
        {*tries, "pass", "deal", "misdeal", "under 9C 9D TH"} - set(map(str, view.legal()))
    ):
        for turn in (form["turn"], f"{key}.{rng.randrange(30)}"):
            replies.append(
                person.post("/play/move/", form | {"action": action, "turn": turn}, True)
            )
    return [(reply.status, TOKENS.sub("", reply.html)) for reply in replies]


def check_lookalikes(one, seat, seed):
    other = lookalike(one, seat, random.Random(seed))
    assert other.view(seat) == one.view(seat)
    person, replies = Table("WNE", hints="on").start()[seat], []
    for hand in (one, other):
        store(hand)
        forget()
        replies.append(every_reply(person, hand.view(seat), random.Random(seed)))
    assert replies[0] == replies[1]
    return other


class TestLookalikes(TestCase):
    @settings(max_examples=8)
    @given(
        seed=st.integers(0, 10**6),
        seat=st.sampled_from(SEATS),
        step=st.integers(0, 100),
        rules=st.sampled_from(MIXES),
    )
    def test_two_deals_that_look_the_same_from_a_seat_give_it_the_same_replies(
        self, seed, seat, step, rules
    ):
        steps = random_steps(seed, rules=rules, score=Score(5))[:-1]
        check_lookalikes(steps[step % len(steps)], seat, seed)

    def test_going_under_shows_the_others_neither_the_cards_given_up_nor_those_drawn(self):
        one = with_rules("going_under", "under 9C 9D TH,pass", S="9C 9D TH", score=Score(5))
        other = check_lookalikes(one, SEATS[1], seed=7)
        assert other.views[0].buried != one.views[0].buried
        assert other.views[0].drawn != one.views[0].drawn

    def test_a_passed_card_and_the_discard_after_it_are_hidden_from_a_defender(self):
        actions = "order alone,discard 9S,give JD,discard 9C"
        one = with_rules("partners_best", actions, S="9C", N="JD", E="9S", score=Score(5))
        assert check_lookalikes(one, SEATS[1], seed=2).views[0].gift != one.views[0].gift

    def test_a_dealer_who_is_to_call_blind_is_sent_none_of_their_cards(self):
        one = with_rules("benny", upcard="JK", score=Score(5))
        other = check_lookalikes(one, one.deal.dealer, seed=1)
        assert other.deal.dealt(one.deal.dealer) != one.deal.dealt(one.deal.dealer)
