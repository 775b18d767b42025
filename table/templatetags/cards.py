"""Pictures of cards, suits and faces, as references into SVG files that the browser keeps."""

from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from table import words
from table.engine import STANDARD_DECK, Card, Contract, Suit, in_suit, parse_card

register = template.Library()


@cache  # a table shows a hundred of these pictures, out of a few hundred in all
def _svg(name: str, box: str, classes: str, file: str = "cards") -> SafeString:
    return format_html(
        '<svg class="{}" viewBox="{}" aria-hidden="true"><use href="{}#{}"/></svg>',
        classes, box, static(f"table/{file}.svg"), name,
    )  # fmt: skip


@register.filter
@cache
def face(card: Card, trump: Contract | None = None) -> SafeString:
    """A card face up. The left bower and the joker wear the sign of trump."""
    is_trump = trump and in_suit([card], trump, trump)
    return format_html(
        '<span class="card {}{}" role="img" aria-label="{}">{}{}</span>',
        card.suit or card.rank,
        " trump" if is_trump else "",
        words.named(card, trump),
        _svg(str(card), "0 0 100 140", "face"),
        sign(trump) if trump and is_trump and card.suit is not trump else "",
    )


@register.filter
def faces(codes: str, trump: Contract | None = None) -> SafeString:
    """The cards written as "JH 9C", for a picture."""
    return format_html_join("", "{}", ([face(parse_card(code), trump)] for code in codes.split()))


@register.simple_tag
def card_back() -> SafeString:
    return format_html('<span class="card">{}</span>', _svg("back", "0 0 100 140", "face"))


@register.filter
def fan(count: int) -> SafeString:
    return _svg(f"fan-{count}", "0 0 260 170", "backs")


@register.filter
def pile(tricks: int) -> SafeString:
    return _svg(f"pile-{tricks}", "0 0 330 156", "taken")


@register.filter
def picture(name: str) -> SafeString:
    return _svg(name, "-32 -32 64 64", f"picture {name}")


@register.filter
def sign(suit: str) -> SafeString:
    return _svg(suit, "-10 -10 20 20", f"sign {suit}")


@register.filter
@cache
def pip(card: Card) -> SafeString:
    """A card at the size of a word."""
    if not card.suit:
        return format_html('<span class="pip {}">Joker</span>', card.rank)
    return format_html(
        '<span class="pip {}">{}{}<span class="unseen"> of {}</span></span>',
        card.suit, card.rank.replace("T", "10"), sign(card.suit), card.suit.word,
    )  # fmt: skip


@register.filter
@cache
def trump_order(trump: Suit) -> SafeString:
    return format_html_join("", "{}", ([pip(card)] for card in STANDARD_DECK.trumps(trump)))


@register.filter
def icon(name: str) -> SafeString:
    return _svg(name, "-10 -10 20 20", "icon")


@register.filter
def portrait(character: str) -> SafeString:
    return _svg(character, "-32 -32 64 64", "portrait", file="faces")


register.filter(words.signed)
register.filter(words.house_rules)
