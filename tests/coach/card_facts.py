"""What must be so, by the engine, for each principle of discarding and play to be given."""

from table.engine import NoTrump, bowers, left_bower, right_bower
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
        self.opponents = self.board.opponents(view.seat)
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
        titles = dict(zip(bowers(self.trump), ("right bower", "left bower"), strict=False))
        return titles.get(card, card.words)

    def is_higher(self, card, other):
        """As a player would say it: at low, the ace is still the highest card."""
        return (
            other.beats(card, self.trump)
            if self.trump is NoTrump.LOW
            else card.beats(other, self.trump)
        )

    def names_a_beater(self):
        return any(
            f"to the {self.title(card)}" in self.text for card in self.their_beaters(self.other)
        )

    def wins(self, card):
        return card.beats(self.best.card, self.trump)

    def ducks(self):
        return self.wins(self.other) and not self.wins(self.card)

    def could_hold(self, seat, cards):
        """Those of the unseen `cards` that the seat may have."""
        board = self.board
        return {
            card
            for card in cards
            if seat not in board.sitting_out and self.suit(card) not in board.voids(seat)
            if card != board.upcard or seat is board.upcard_holder
        }

    def their_beaters(self, card):
        return {one for seat in self.opponents for one in self.could_hold(seat, self.beaters(card))}

    def they_may_trump(self):
        out = list(filter(self.is_trump, self.view.outstanding()))
        return any(self.could_hold(seat, out) for seat in self.opponents)

    def keeps_a_trump(self):
        return self.is_trump(self.other) and not self.is_trump(self.card)

    def draws(self):
        return self.is_trump(self.card) and not self.is_trump(self.other) and self.they_may_trump()

    def makes_the_only_void(self):
        return self.trumps and not self.beside(self.card) and self.beside(self.other)

    def keeps_a_guard(self):
        guarded = self.beside(self.other)
        second_best = [len(self.beaters(card)) for card in guarded] == [1]
        return second_best and guarded[0].beats(self.other, self.trump)

    def set_up_by(self, lead):
        """The cards that are winners once `lead` has drawn the one card that beats it."""
        beaters = self.beaters(lead)
        return [c for c in self.beside(lead) if len(beaters) == 1 and self.beaters(c) == beaters]

    def third_seat_loner(self):
        return self.board.alone and self.board.maker.left is self.board.dealer

    def named_seat(self):
        return next(s for s in self.board.opponents(self.seat) if s.word in self.text)

    def next_leader(self):
        """A lone maker who is still marching, or else whoever is winning this trick."""
        marching = self.board.alone and self.defending and not self.board.won(self.seat.side)
        return self.board.maker if marching and len(self.view.held) > 2 else self.best.seat

    def side_aces(self):
        return [card for card in self.view.held if card.rank == "A" and not self.is_trump(card)]


CARD_FACTS = {
    "pass-your-best": lambda t: (
        t.board.giving
        and (t.card.beats(t.other, t.trump) if "trump" in t.text else not t.beaters(t.card))
        and t.is_trump(t.card) == ("trump" in t.text)
    ),
    "take-sure-tricks": lambda t: (
        isinstance(t.trump, NoTrump)
        and (
            t.wins(t.card) and not (t.wins(t.other) or t.partner_leads)
            if t.best
            else t.their_beaters(t.other)
            and not t.their_beaters(t.card)
            and bool(t.beaters(t.card)) == ("No opponent" in t.text)
        )
    ),
    "set-up-a-suit": lambda t: (
        isinstance(t.trump, NoTrump)
        and [f"Only the {card.words}" in t.text for card in t.beaters(t.card)] == [True]
        and any(f"your {card.words}" in t.text for card in t.set_up_by(t.card))
        and not (t.set_up_by(t.other) and t.their_beaters(t.other))
    ),
    "find-the-third-trick": lambda t: (
        isinstance(t.trump, NoTrump)
        and t.board.maker is t.seat
        and t.board.won(t.seat.side) + sum(not t.their_beaters(card) for card in t.view.held) < 3
        and any(t.could_hold(seat, t.out(t.other)) for seat in t.opponents)
        and not t.beaters(t.other)
    ),
    "unblock": lambda t: (
        isinstance(t.trump, NoTrump)
        and t.partner_leads
        and t.board.trick.plays[0].seat is t.seat.partner
        and t.suit(t.card) is t.board.trick.led
        and t.beside(t.card) == [t.other]
        and t.beaters(t.other)
        and not (t.beaters(t.card) or t.wins(t.card))
        and t.could_hold(t.seat.partner, t.out(t.card))
    ),
    "keep-a-stopper": lambda t: (
        isinstance(t.trump, NoTrump)
        and len(t.beaters(t.card)) > len(t.beaters(t.other))
        and min(2, len(t.beaters(t.other))) == ("only one" in t.text) + 2 * ("Fewer" in t.text)
        and (not t.beaters(t.other) or len(t.out(t.other)) > len(t.beaters(t.other)))
    ),
    "guard-a-stopper": lambda t: isinstance(t.trump, NoTrump) and t.keeps_a_guard(),
    "keep-trumps": lambda t: (
        t.keeps_a_trump() and ("sure" in t.text) != bool(t.their_beaters(t.other))
    ),
    "void-next": lambda t: (
        t.third_seat_loner() and t.suit(t.card) is t.trump.next and not t.beside(t.card)
    ),
    "keep-winners": lambda t: t.beaters(t.card) and not t.beaters(t.other),
    "make-a-void": Cards.makes_the_only_void,
    "keep-a-guard": Cards.keeps_a_guard,
    "keep-the-right-winner": lambda t: (
        not any(t.could_hold(seat, t.out(t.card)) for seat in t.opponents)
        if "left to lead" in t.text
        else any(not t.beaters(card) for card in t.beside(t.card)) and not t.beaters(t.other)
        if "spared" in t.text
        else not t.could_hold(t.next_leader(), t.out(t.card))
        if "Whoever" in t.text
        else not t.beaters(t.other) and len(t.out(t.other)) > len(t.out(t.card))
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
        and f"only {NUMBERS[len(t.trumps)] if len(t.view.held) > 2 else 'trump,'}" in t.text
        and ("lead it now" not in t.text or not t.beaters(t.card))
    ),
    "lead-next": lambda t: (
        t.third_seat_loner()
        and t.seat.partner is t.board.dealer
        and t.suit(t.card) is t.trump.next is not t.suit(t.other)
    ),
    "aces-against-a-loner": lambda t: (
        t.board.alone
        and t.defending
        and (t.card in t.side_aces()) == ("both aces" in t.text)
        and (t.side_aces() == [t.other]) == ("only side ace" in t.text)
        and ("both aces" in t.text or [ace.suit for ace in t.side_aces()] == [t.other.suit])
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
        [f"nly the {t.title(card)} can" in t.text for card in t.their_beaters(t.card)] == [True]
        and t.names_a_beater()
        and t.beaters(t.other) > t.beaters(t.card)
    ),
    "trust-your-partner": lambda t: t.ducks() and t.partner_leads and t.last == ("won" in t.text),
    "guard-the-left": lambda t: (
        set(t.trumps) == {t.other, left_bower(t.trump)}
        and not t.board.rules.benny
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
    "second-hand-low": lambda t: (
        t.ducks()
        and t.seat.partner in t.board.yet_to_play
        and any(map(t.wins, t.could_hold(t.seat.partner, t.view.outstanding())))
    ),
    "lose-the-right-trick": lambda t: t.ducks() and not t.partner_leads and t.beaters(t.card),
}
# What must be so for a purpose to have these words.
PURPOSE_FACTS = {
    "sure trick": lambda t: (
        not t.their_beaters(t.card) and (t.is_trump(t.card) or not t.they_may_trump())
    ),
    "draws trumps": lambda t: t.is_trump(t.card) and t.they_may_trump(),
    "sure winner": lambda t: not t.their_beaters(t.card),
    "risk of losing|force out": lambda t: any(
        t.title(card) in t.text for card in t.their_beaters(t.card)
    ),
    "cannot follow|trump it or": lambda t: not t.could_hold(t.named_seat(), t.out(t.card)),
    "spend a trump": lambda t: not t.beaters(t.card) and t.they_may_trump(),
    "the last (?!trick)": lambda t: not (t.out(t.card) or t.beside(t.card)),
    "your higher|leads high": lambda t: t.is_higher(t.card, t.other),
    "your lower|leads low": lambda t: t.is_higher(t.other, t.card),
    "^gives your partner (the better|another trump)": lambda t: t.card.beats(t.other, t.trump),
    "^gives your partner the weaker": lambda t: t.other.beats(t.card, t.trump),
    "a winner in": lambda t: not t.beaters(t.card),
    "that may lose": lambda t: t.beaters(t.card),
    "trump it": lambda t: not isinstance(t.trump, NoTrump),
    "spared": lambda t: any(
        card.words in t.text and t.beaters(card) == t.beaters(t.card) for card in t.beside(t.card)
    ),
    "cashes": lambda t: not t.beaters(t.card),
    "partner a .* to trump": lambda t: not t.could_hold(t.seat.partner, t.out(t.card)),
    "partner a chance": lambda t: t.could_hold(t.seat.partner, t.out(t.card)),
    "void": lambda t: t.trumps and not t.beside(t.card) and len(t.view.held) > 2,
    "weak ": lambda t: t.beaters(t.card),
    "wins unless": lambda t: isinstance(t.trump, NoTrump) and t.their_beaters(t.card),
    "longer suit": lambda t: len(t.beside(t.other)) > len(t.beside(t.card)),
    "wins the trick|lead in your own": lambda t: t.wins(t.card) and t.last,
    "^(beats|trumps)": lambda t: t.wins(t.card),
    "^trumps": lambda t: t.is_trump(t.card) and not t.is_trump(t.best.card),
    "cannot top": lambda t: not t.could_hold(t.named_seat(), t.beaters(t.card)),
    "cheaply": lambda t: t.other.beats(t.card, t.trump),
    "the higher": lambda t: t.is_higher(t.other, t.card),
    "the lower": lambda t: t.is_higher(t.card, t.other),
    "keeps the (?!higher|lower)": lambda t: f"keeps the {t.title(t.other)}" in t.text,
    "the best .* left": lambda t: (
        not t.beaters(t.other) and not any(c.beats(t.other, t.trump) for c in t.beside(t.other))
    ),
    "a second": lambda t: any(card.words in t.text for card in t.beside(t.other)),
}
