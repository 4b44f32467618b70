"""Lessons at the table: their list, their host, and the hand that shows what to do."""

from faro.modes.lessons.contents import open_lessons
from faro.modes.mode import Mode

MODE = Mode(open_lessons)
