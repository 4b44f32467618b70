"""The card that offers the first lesson to a newcomer."""

from faro.content.cloth import Rect
from faro.stage import inks
from faro.stage.buttons import Button
from faro.stage.picture import Item, Run, Sprite, Text, art
from faro.stage.scene import Scene
from faro.stage.stage import Stage

_OFFER = Rect(60, 826, 700, 218)


def offer_first_lesson(stage: Stage) -> Scene | None:
    """A card for the title to paint beside its playbill. It is given out only once."""
    if stage.settings.lesson_offered:
        return None
    stage.change(lesson_offered=True)
    return FirstLessonOffer(stage)


class FirstLessonOffer(Scene):
    def paint(self) -> list[Item]:
        runs = (
            Run(self.words("lesson.offer.title"), inks.RUBRIC._replace(size=42, tracking=0)),
            Run(self.words("lesson.offer.text"), inks.ASIDE._replace(size=30)),
        )
        return [
            Sprite(art("notice"), _OFFER, 8, plate=True),
            Text(Rect(_OFFER.x + 28, _OFFER.y + 20, _OFFER.w - 56, 96), runs),
            Sprite(art("ornaments/fist"), Rect(_OFFER.x + 48, _OFFER.y + 128, 120, 60)),
        ]

    def buttons(self) -> list[Button]:
        rect = Rect(_OFFER.x + 184, _OFFER.y + 122, _OFFER.w - 232, 70)
        return [Button("first_lesson", rect, self.words("lesson.offer.take"), self._take, "brass")]

    def _take(self) -> None:
        from faro.stage.lessons.menu import begin_first_lesson

        begin_first_lesson(self.stage)
