"""How cards, moves and results are said to South, by the coach and by the pages alike."""

from table.words.cards import holding, named, the
from table.words.deeds import deed, doing, house_rules, moment, order, outcome, took_the_trick
from table.words.numbers import (
    NUMBERS,
    about_tricks,
    extra_deals,
    in_ten,
    often,
    only,
    percentages,
    signed,
    some,
)
from table.words.seats import COMPASS, Names, by_name, callers, name, tables, who, with_stand_in
from table.words.sentences import listed, sentence

__all__ = [
    "COMPASS",
    "NUMBERS",
    "Names",
    "about_tricks",
    "by_name",
    "callers",
    "deed",
    "doing",
    "extra_deals",
    "holding",
    "house_rules",
    "in_ten",
    "listed",
    "moment",
    "name",
    "named",
    "often",
    "only",
    "order",
    "outcome",
    "percentages",
    "sentence",
    "signed",
    "some",
    "tables",
    "the",
    "took_the_trick",
    "who",
    "with_stand_in",
]  # fmt: skip
