"""Why to play or discard a card: every reason that is true of it, the most telling first."""

from collections.abc import Iterator

from table.coach import sentences
from table.coach.sentences import Reason
from table.coach.words import named, some
from table.engine import Card, Phase, SeatView, Trick, in_suit, left_bower, right_bower

Reasons = Iterator[Reason]


class Case:
    """One card in one view, with the facts that many reasons share."""

    def __init__(self, view: SeatView, card: Card) -> None:
        assert view.board.trump
        self.view, self.board, self.card, self.trump = view, view.board, card, view.board.trump
        self.suit = card.suit_under(self.trump)
        self.own = in_suit(view.held, self.suit, self.trump)
        self.trumps = in_suit(view.held, self.trump, self.trump)
        self.trumps_out = in_suit(view.outstanding(), self.trump, self.trump)
        self.side = [held for held in view.held if held not in self.trumps]
        self.options = [action.card for action in view.legal() if action.card]
        self.threats = [seat for seat in self.board.yet_to_play if seat is not view.seat.partner]
        self.lowest = card.height(self.trump) == min(c.height(self.trump) for c in self.options)

    def say(self, kind: str, kept: Card | None = None, **facts: str) -> Reason:
        if trick := self.board.trick:
            facts |= {"led": trick.led.word, "led_one": trick.led.singular}
            facts |= {"best": trick.best.card.words, "leader": trick.best.seat.word}
        return sentences.say(
            kind,
            card=named(self.card, self.trump),
            kept=named(kept, self.trump) if kept else "",
            suit="trump" if self.suit is self.trump else self.suit.singular,
            suits=self.suit.word,
            threat=self.threats[0].word if self.threats else "",
            **facts,
        )

    def reasons(self) -> Reasons:
        board = self.board
        if len(self.view.held) == 1:
            yield self.say("last card")
        elif len(self.options) == 1:
            yield self.say("forced")
        elif board.settled:
            yield self.say("settled")
        elif board.phase is Phase.DISCARD:
            yield from self._to_discard()
        elif board.trick is None:
            if self.suit is self.trump:
                yield from self._to_lead_trump()
            else:
                yield from self._to_lead_side()
        elif self.card.beats(board.trick.best.card, self.trump):
            yield from self._to_win(board.trick)
        else:
            yield from self._to_duck(board.trick)

    def _to_discard(self) -> Reasons:
        if self.card not in self.side:
            if not self.side and self.lowest:
                yield self.say("all trumps")
            return
        if len(self.own) == 1:
            yield self.say("discard void")
        if self.lowest:
            yield self.say("discard lowest")
        if len(self.own) > 1 and self.card == self.own[0]:
            yield self.say("discard spare", self.own[-1])

    def _to_lead_trump(self) -> Reasons:
        view, maker = self.view, self.board.maker
        if not self.trumps_out:
            yield self.say("last trumps")
            return
        if view.is_top(self.card):
            yield self.say("top trump")
        opponents = self.board.opponents(view.seat)
        may_hold = [self.trump not in self.board.voids(seat) for seat in opponents]
        if not any(may_hold):
            return
        if maker is view.seat.partner:
            yield self.say("trump to partner")
        if aces := [card for card in self.side if card.rank == "A"]:
            yield self.say("draw for ace", aces[0])
        if not view.is_top(self.card) and len(self.trumps) > 1:
            yield self.say("force trump")
        both_may_follow = all(may_hold) and len(self.trumps_out) > 1 and not self.board.alone
        if maker in opponents and both_may_follow:
            yield self.say("two for one")

    def _to_lead_side(self) -> Reasons:
        view, board, card, own = self.view, self.board, self.card, self.own
        partner_voids = board.voids(view.seat.partner)
        tops = [held for held in view.held if view.is_top(held)]
        if card in tops:
            yield self.say("top of suit" if self.trumps_out else "sure winner")
        if self.suit in partner_voids and self.trump not in partner_voids and self.trumps_out:
            yield self.say("partner ruffs")
        aces = [held for held in self.side if held.rank == "A"]
        if board.alone and board.maker is not view.seat and len(aces) == 1 and aces[0] not in own:
            yield self.say("save ace", aces[0])
        if len(own) == 1 and self.trumps and len(view.held) > 2:
            yield self.say("lead singleton")
        if self.trumps:
            yield self.say("save trumps", self.trumps[-1])
        if len(own) > 1 and card == own[0]:
            yield self.say("lead low", own[-1])
        if len(own) > 1 and card == own[-1]:
            yield self.say("lead high")
        if tops and card not in tops:
            yield self.say("hold winner", tops[0])
        if not tops and not self.trumps and view.seat.partner not in board.sitting_out:
            yield self.say("no winner")

    def _to_win(self, trick: Trick) -> Reasons:
        best, trump, threats = trick.best, self.trump, self.threats
        winners = [card for card in self.own if card.beats(best.card, trump)]
        cheapest, trumping = self.card == winners[0], self.suit is not trick.led
        if best.seat is self.view.seat.partner:
            if not threats and cheapest and len(winners) == len(self.options):
                yield self.say("must overtake")
            if not threats:
                yield self.say("take lead")
            elif any(card.beats(best.card, trump) for card in self.view.outstanding()):
                yield self.say("protect")
        elif trumping and best.card.suit_under(trump) is trump:
            yield self.say("overtrump")
        elif trumping:
            yield self.say("trump high" if threats and not cheapest else "ruff")
        if best.seat is not self.view.seat.partner and not threats and cheapest:
            yield self.say("cheap win")
        if self.view.is_top(self.card):
            yield self.say("top card")
        if threats and best.seat is not self.view.seat.partner:
            yield self.say("contest")

    def _to_duck(self, trick: Trick) -> Reasons:
        view, trump, card, own = self.view, self.trump, self.card, self.own
        if card != own[0]:
            return
        can_win = any(option.beats(trick.best.card, trump) for option in self.options)
        throwing = self.suit not in (trick.led, trump)
        guarded = left_bower(trump) in self.trumps and len(self.trumps) == 2
        if guarded and throwing and right_bower(trump) in self.trumps_out and can_win:
            yield self.say("guard left")
        if trick.best.seat is view.seat.partner:
            yield self.say("partner winning")
        elif can_win and view.seat.partner in self.board.yet_to_play:
            yield self.say("partner behind")
        elif can_win and throwing:
            yield self.say("hold trumps", left=some(len(self.trumps) - 1, "trump"))
        elif can_win and len(own) > 1:
            yield self.say("hold back", own[-1])
        if throwing and len(own) == 1 and self.trumps and len(view.held) > 2:
            yield self.say("throw void")
        if not can_win and self.lowest:
            yield self.say("cannot win")
        if throwing:
            yield from self._to_throw()

    def _to_throw(self) -> Reasons:
        others = [card for card in self.side if card not in self.own]
        if tops := [card for card in others if self.view.is_top(card)]:
            yield self.say("keep winner", max(tops, key=lambda card: card.height(None)))
        if not in_suit(self.view.outstanding(), self.suit, self.trump):
            yield self.say("dead suit")
        if len(self.own) > 1:
            yield self.say("throw spare", self.own[-1])
        for king in (card for card in others if card.rank == "K" and card not in tops):
            if len(in_suit(others, king.suit, self.trump)) == 2:
                yield self.say("keep guard", king)
