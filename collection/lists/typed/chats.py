"""What a chat adds to the lines that are copied from it: senders, dates and clock times."""

import re

from collection.lists.dates import MONTH

_CLOCK = r"(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d)?"
_NOON = r"\s?[ap]\.?m\b\.?"
_TIME = rf"(?:{_CLOCK}(?:{_NOON})?|(?:1[0-2]|0?[1-9])(?:\.[0-5]\d)?{_NOON})"
_MONTH = rf"(?:{MONTH})[a-z]*\.?"
_DAY = (
    r"(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|today|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    rf"|(?:\d\d? {_MONTH}|{_MONTH} \d\d?)(?:,? \d{{4}})?)"
)
_ANY_DAY = rf"(?:{_DAY}|\d\d?[/.]\d\d?\.?)"
_STAMP = rf"(?:{_ANY_DAY},?\s{{1,3}}(?:at\s)?)?(?:{_TIME}|\d\d?\.\d\d\.\d\d)(?:,?\s{_ANY_DAY})?"
_SENDER = r"[^:,;\t]{1,40}:(?:\s|$)"
_PREFIX = re.compile(
    rf"\W{{0,2}}?(?:\[{_STAMP}\]\s?|{_STAMP}\s(?:[-–]\s)?)(?:<[^>]{{1,40}}>\s|{_SENDER})"
    rf"|[^\d:,;\t]{{1,40}}\s[(\[]{_STAMP}[)\]]:\s|\[{_STAMP}\]\s",
    re.IGNORECASE,
)
# A line that only says who wrote and when. The writer may well be called Gary.
_BYLINE = re.compile(
    rf"[^\d,;\t]{{1,40}}(?:\s[—–]\s{_STAMP}|,\s\[{_STAMP}\]|\s{_DAY},?\s(?:at\s)?{_TIME})"
    rf"|(?:(?:read|seen|sent|delivered|edited)\s)?{_DAY},?\s(?:at\s)?{_TIME}"
    r"|today|yesterday|delivered",
    re.IGNORECASE,
)
_NOTICE = re.compile(
    r"end-to-end encrypted|(?:media|image|video|sticker|audio|gif) omitted"
    r"|message was deleted|deleted this message",
    re.IGNORECASE,
)
TIME = re.compile(rf"(?=[(\[\d])[(\[]?(?<![\w:/.]){_TIME}(?![\w:/])[)\]]?", re.IGNORECASE)
_CARD_AND_COUNT = re.compile(r"\d{1,3}:\d{1,2}")


def without_chat(line: str) -> str:
    """Only what was written in the message."""
    if len(line) < 100 and (":" in line or line.isalpha()) and _BYLINE.fullmatch(line.strip()):
        return ""
    if ":" in line and (prefix := _PREFIX.match(line)):
        line = line[prefix.end() :].replace("<This message was edited>", "")
        return "" if _NOTICE.search(line) else line
    return "" if "encrypted" in line and _NOTICE.search(line) else line


def counts_follow_colons(texts: list[str]) -> bool:
    """Whether a list has lines like "17:2", among which "20:12" may be no time of day."""
    return any(_CARD_AND_COUNT.fullmatch(text) and not TIME.fullmatch(text) for text in texts)
