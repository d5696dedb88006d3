from typing import Any

from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser

MAX_NESTING = 20


class ShallowJSONParser(JSONParser):
    def parse(self, *args: Any, **kwargs: Any) -> Any:
        too_deep = ParseError(f"JSON can be nested {MAX_NESTING} levels deep at most.")
        try:
            data = super().parse(*args, **kwargs)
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
