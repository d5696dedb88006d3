"""The dates in a Date column. Whether 01/02 is day first is decided by the whole column."""

import datetime
import re
from collections.abc import Iterable

from collection.lists.claims import quoted

MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_MONTHS = MONTH.split("|")
_TIME = re.compile(r"(?:t|\b)\d\d?:\d\d.*")
_EXCEL_EPOCH = datetime.date(1899, 12, 30)


def read_dates(texts: Iterable[str]) -> dict[str, datetime.date | str]:
    """For each text its date, or else a sentence that says what is wrong with it."""
    readings = {text: _readings(text[:60].lower()) for text in texts}
    orders = {order for found in readings.values() if len(found) == 1 for order in found} - {""}
    dates: dict[str, datetime.date | str] = {}
    for text, found in readings.items():
        if len(found) > 1 and len(orders) == 1:
            found = {order: found[order] for order in orders}
        match sorted(set(found.values())):
            case [date]:
                dates[text] = date
            case [one, other]:
                dates[text] = (
                    f"{quoted(text)} could be {one.day} {one:%B} or {other.day} {other:%B}. "
                    f"Write it as {one} or {other}."
                )
            case _:
                dates[text] = f"{quoted(text)} isn't a date that we know. Write it like 2026-03-14."
    return dates


def _readings(text: str) -> dict[str, datetime.date]:
    """The dates that the text could be, under the order that each needs ("" for none)."""
    text = _TIME.sub("", text).strip(" '")
    if re.fullmatch(r"[45][0-9]{4}(?:[.,]\d+)?", text):
        return {"": _EXCEL_EPOCH + datetime.timedelta(int(text[:5]))}
    if re.fullmatch(r"20\d{6}", text):
        text = f"{text[:4]}-{text[4:6]}-{text[6:]}"
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    months = [_MONTHS.index(w[:3]) + 1 for w in re.findall("[a-z]+", text) if w[:3] in _MONTHS]
    match numbers, months:
        case [year, month, day], [] if year > 31:
            orders = {"": (year, month, day)}
        case [first, second, year], []:
            orders = {"day first": (year, second, first), "month first": (year, first, second)}
        case [day, year], [month]:
            orders = {"": (year, month, day) if day <= 31 else (day, month, year)}
        case _:
            orders = {}
    return {order: date for order, parts in orders.items() if (date := _date(*parts))}


def _date(year: int, month: int, day: int) -> datetime.date | None:
    try:
        date = datetime.date(year + 2000 if year < 100 else year, month, day)
    except (ValueError, OverflowError):
        return None
    return date if 1990 < date.year < 2100 else None
