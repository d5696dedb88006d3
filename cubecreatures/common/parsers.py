from typing import Any

from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser

from cubecreatures.common import heavy

MAX_NESTING = 20
# Merely checking a body takes time, which a pile of big ones must not spend before its 429s.
HEAVY_BYTES = 50_000


class ShallowJSONParser(JSONParser):
    def parse(self, stream: Any, media_type: Any = None, parser_context: Any = None) -> Any:
        if int(parser_context["request"].META.get("CONTENT_LENGTH") or 0) > HEAVY_BYTES:
            heavy.take_turn()
        too_deep = ParseError(f"JSON can be nested {MAX_NESTING} levels deep at most.")
        try:
            data = super().parse(stream, media_type, parser_context)
        except RecursionError as error:
            raise too_deep from error
        level: list[Any] = [data]
        for _ in range(MAX_NESTING + 1):
            level = [item for item in level if isinstance(item, dict | list)]
            if not level:
                return data
            level = [
                v for item in level for v in (item.values() if isinstance(item, dict) else item)
            ]
        raise too_deep
