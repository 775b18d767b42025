"""Reading the rows of a live table, which is done four times for each move among friends.

These few queries are written out, because Django takes four times as long over one that it must
compose. The SQL must suit both SQLite and PostgreSQL.
"""

from collections.abc import Sized
from typing import TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.db import models

Row = TypeVar("Row", bound=models.Model)


def rows(model: type[Row], clauses: str, *values: int | str) -> list[Row]:
    """`clauses` is the SQL that follows FROM and the model's table, with %s for each value."""
    query = f"SELECT * FROM {model._meta.db_table} {clauses}"
    return list(model._default_manager.raw(query, values))


def row(model: type[Row], clauses: str, *values: int | str) -> Row:
    """The first of those rows, which must exist."""
    if not (found := rows(model, f"{clauses} LIMIT 1", *values)):
        raise ObjectDoesNotExist(f"No such {model.__name__} is stored.")
    return found[0]


def each(values: Sized) -> str:
    """A place for each of those values, to follow IN."""
    return f"({', '.join(['%s'] * len(values))})"
