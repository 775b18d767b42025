"""The unguessable part of a link."""

from django.utils.crypto import get_random_string

LENGTH = 24  # nearly 120 bits
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is easily read as another


def new() -> str:
    return get_random_string(LENGTH, LETTERS)
