"""Secrets: the unguessable part of a link, and the form in which a secret is stored."""

import hashlib

from django.utils.crypto import get_random_string

LENGTH = 24  # nearly 120 bits
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is easily read as another


def new() -> str:
    return get_random_string(LENGTH, LETTERS)


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
