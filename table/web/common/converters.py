from django.urls.converters import IntConverter

LARGEST_KEY = 10**18 - 1  # fits in a database's integer


class KeyConverter(IntConverter):
    """A row's primary key, as `<key:name>` in a route."""

    regex = "[0-9]{1,18}"
