"""Django's JSON fixtures, in ASCII, since `dumpdata` writes in the locale's encoding."""

from typing import Any

from django.core.serializers import json

Deserializer = json.Deserializer


class Serializer(json.Serializer):
    def serialize(self, queryset: Any, **options: Any) -> Any:
        return super().serialize(queryset, ensure_ascii=True, **options)
