"""When a night began, as a person would say it."""

from datetime import date, datetime

from faro.content.words import Words


def day_and_time(words: Words, started: str, today: date) -> tuple[str, str]:
    """By the clock of the place where it was played. Both are empty if the record does not say."""
    try:
        when = datetime.fromisoformat(started)
    except ValueError:
        return "", ""
    near = {0: "today", 1: "yesterday"}.get((today - when.date()).days)
    day = words(f"calendar.{near}") if near else words.date(when, is_short=True)
    return day, words.time(when.time())
