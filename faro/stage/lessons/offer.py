"""The card that offers the first lesson to a newcomer."""

from faro.content.cloth import Rect
from faro.stage import inks
from faro.stage.buttons import Button
from faro.stage.picture import Item, Run, Sprite, Text, art
from faro.stage.scene import Scene
from faro.stage.stage import Stage

_OFFER = Rect(60, 826, 700, 218)


def withdraw_offer(stage: Stage) -> None:
    if not stage.settings.lesson_offered:
        stage.change(lesson_offered=True)


class FirstLessonOffer(Scene):
    """The title paints it beside the playbill, until a lesson or a night has been begun."""

    def paint(self) -> list[Item]:
        if self.stage.settings.lesson_offered:
            return []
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
        if self.stage.settings.lesson_offered:
            return []
        rect = Rect(_OFFER.x + 184, _OFFER.y + 122, _OFFER.w - 232, 70)
        return [Button("first_lesson", rect, self.words("lesson.offer.take"), self._take, "brass")]

    def _take(self) -> None:
        from faro.stage.lessons.menu import begin_first_lesson

        begin_first_lesson(self.stage)
