"""What must be so, by the engine, for each principle of discarding and play to be given."""

from table.engine import left_bower, right_bower
from table.words import NUMBERS


class Cards:
    """What is so when `card` is preferred to `other`."""

    def __init__(self, view, move, rival, text):
        self.view, self.board, self.seat, self.text = view, view.board, view.seat, text
        self.card, self.other, self.trump = move.card, rival.card, view.board.trump
        self.best = self.board.trick and self.board.trick.best
        self.partner_leads = self.best and self.best.seat is view.seat.partner
        self.last = all(seat is view.seat.partner for seat in self.board.yet_to_play)
        self.defending = self.board.maker.side is not view.seat.side
        self.trumps = [card for card in view.held if self.is_trump(card)]

    def suit(self, card):
        return card.suit_under(self.trump)

    def is_trump(self, card):
        return self.suit(card) is self.trump

    def beside(self, card):
        return [c for c in self.view.held if self.suit(c) is self.suit(card) and c != card]

    def out(self, card):
        return [c for c in self.view.outstanding() if self.suit(c) is self.suit(card)]

    def beaters(self, card):
        return {c for c in self.out(card) if c.beats(card, self.trump)}

    def title(self, card):
        bowers = {right_bower(self.trump): "right bower", left_bower(self.trump): "left bower"}
        return bowers.get(card, card.words)

    def names_a_beater(self):
        return any(f"to the {self.title(card)}" in self.text for card in self.beaters(self.other))

    def wins(self, card):
        return card.beats(self.best.card, self.trump)

    def ducks(self):
        return self.wins(self.other) and not self.wins(self.card)

    def they_may_trump(self):
        seats = self.board.opponents(self.seat)
        out = self.out(right_bower(self.trump))
        return bool(out) and any(self.trump not in self.board.voids(seat) for seat in seats)

    def keeps_a_trump(self):
        return self.is_trump(self.other) and not self.is_trump(self.card)

    def draws(self):
        return self.is_trump(self.card) and not self.is_trump(self.other) and self.they_may_trump()

    def makes_the_only_void(self):
        return self.trumps and not self.beside(self.card) and self.beside(self.other)

    def third_seat_loner(self):
        return self.board.alone and self.board.maker.left is self.board.dealer

    def named_seat(self):
        return next(s for s in self.board.opponents(self.seat) if s.word in self.text)

    def side_aces(self):
        return [card for card in self.view.held if card.rank == "A" and not self.is_trump(card)]


CARD_FACTS = {
    "keep-trumps": Cards.keeps_a_trump,
    "void-next": lambda t: (
        t.third_seat_loner() and t.suit(t.card) is t.trump.next and not t.beside(t.card)
    ),
    "keep-winners": lambda t: t.beaters(t.card) and not t.beaters(t.other),
    "make-a-void": Cards.makes_the_only_void,
    "keep-a-guard": lambda t: (
        [len(t.beaters(card)) for card in t.beside(t.other)] == [1]
        and t.beside(t.other)[0].beats(t.other, t.trump)
    ),
    "keep-the-right-winner": lambda t: (
        not t.beaters(t.other) and len(t.out(t.other)) > len(t.out(t.card))
    ),
    "keep-the-higher": lambda t: t.other.height(t.trump) > t.card.height(t.trump),
    "trump-to-partner": lambda t: t.draws() and t.board.maker is t.seat.partner,
    "draw-trump": lambda t: t.draws() and t.board.maker is t.seat,
    "pull-their-trump": lambda t: (
        t.draws() and t.defending and not (t.beaters(t.card) or t.beaters(t.other))
    ),
    "winners-first": lambda t: (
        t.beaters(t.other)
        and not t.beaters(t.card)
        and (t.is_trump(t.card) or not t.they_may_trump())
    ),
    "stop-drawing": lambda t: t.keeps_a_trump() and not t.they_may_trump(),
    "no-trump-into-the-makers": lambda t: t.keeps_a_trump() and t.defending,
    "keep-a-trump": lambda t: (
        t.keeps_a_trump()
        and f"only {NUMBERS[len(t.trumps)]} " in t.text
        and ("the best" in t.text) == (not t.beaters(t.card))
    ),
    "lead-next": lambda t: (
        t.third_seat_loner()
        and t.seat.partner is t.board.dealer
        and t.suit(t.card) is t.trump.next is not t.suit(t.other)
    ),
    "aces-against-a-loner": lambda t: (
        t.board.alone
        and t.defending
        and (t.side_aces() == [t.other] if "only side ace" in t.text else t.card in t.side_aces())
    ),
    "mind-the-voids": lambda t: (
        t.suit(t.card) in t.board.voids(t.seat.partner) and t.beaters(t.card)
        if "partner" in t.text
        else t.suit(t.other) in t.board.voids(t.named_seat())
    ),
    "cash-the-boss": lambda t: t.names_a_beater() and not t.beaters(t.card),
    "the-safer-ace": lambda t: not t.beaters(t.card) and len(t.out(t.card)) > len(t.out(t.other)),
    "lead-a-singleton": lambda t: (
        t.makes_the_only_void()
        and not any(t.suit(t.card) in t.board.voids(seat) for seat in t.board.opponents(t.seat))
    ),
    "lead-low": lambda t: t.other.beats(t.card, t.trump) and t.names_a_beater(),
    "lead-high": lambda t: (
        [f"only the {t.title(card)} can" in t.text for card in t.beaters(t.card)] == [True]
        and t.names_a_beater()
        and t.beaters(t.other) > t.beaters(t.card)
    ),
    "trust-your-partner": lambda t: t.ducks() and t.partner_leads and t.last == ("won" in t.text),
    "guard-the-left": lambda t: (
        set(t.trumps) == {t.other, left_bower(t.trump)}
        and t.keeps_a_trump()
        and right_bower(t.trump) in t.view.outstanding()
    ),
    "win-cheaply": lambda t: (
        t.wins(t.card)
        and t.other.beats(t.card, t.trump)
        and t.partner_leads == ("overtakes" in t.text)
        and (t.last and not t.partner_leads) == ("surely" in t.text)
    ),
    "trump-high": lambda t: (
        t.is_trump(t.other)
        and t.beaters(t.other) > t.beaters(t.card)
        and t.named_seat() in t.board.yet_to_play
        and t.trump not in t.board.voids(t.named_seat())
    ),
    "third-hand-high": lambda t: (
        t.named_seat() in t.board.yet_to_play
        and any(
            t.wins(card) and not card.beats(t.card, t.trump)
            for card in t.out(t.board.trick.plays[0].card)
            if not t.wins(t.other) or card.beats(t.other, t.trump)
            if ", which loses" not in t.text or f"with the {t.title(card)}," in t.text
        )
    ),
    "take-the-trick": lambda t: (
        t.wins(t.card)
        and not (t.wins(t.other) or t.partner_leads)
        and (t.seat.partner in t.board.yet_to_play) == ("partner" in t.text)
        and ("one more" in t.text) == (not t.defending and t.board.won(t.seat.side.other) == 2)
    ),
    "second-hand-low": lambda t: t.ducks() and t.seat.partner in t.board.yet_to_play,
    "lose-the-right-trick": lambda t: t.ducks() and not t.partner_leads and t.beaters(t.card),
}
