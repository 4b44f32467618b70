"""When a night began, as a person would say it."""

from datetime import date, datetime

from faro.content.words import Words

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def day_and_time(words: Words, started: str, today: date) -> tuple[str, str]:
    """By the clock of the place where it was played. Both are empty if the record does not say."""
    try:
        when = datetime.fromisoformat(started)
    except ValueError:
        return "", ""
    near = {0: "date.today", 1: "date.yesterday"}.get((today - when.date()).days, "date.full")
    month = words(f"date.month.{_MONTHS[when.month - 1]}")
    return words(near, day=when.day, month=month, year=when.year), f"{when:%H:%M}"
