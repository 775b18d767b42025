"""Secrets: the unguessable part of a link, and the form in which a secret is stored."""

import hashlib

from django.utils.crypto import get_random_string

LENGTH = 24  # nearly 120 bits
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is easily read as another
SHORT_LENGTH = 8  # 31 bits, which is safe only because wrong guesses are limited
SHORT_LETTERS = "CFHKMQRWXY34679"  # none looks like another, or is easily heard as one


def new() -> str:
    return get_random_string(LENGTH, LETTERS)


def new_short() -> str:
    return get_random_string(SHORT_LENGTH, SHORT_LETTERS)


def in_two_groups(short_code: str) -> str:
    return f"{short_code[: SHORT_LENGTH // 2]} {short_code[SHORT_LENGTH // 2 :]}"


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
