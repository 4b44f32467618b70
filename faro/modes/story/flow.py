"""What the story shows next: a sitting that was left, a scene, a lesson, work, or the house."""

from faro.game.record import Record
from faro.game.sitting import WatchedNight
from faro.game.story import road
from faro.modes.nights import Nights
from faro.modes.story.ending import TheEnd
from faro.modes.story.house import InTheHouse
from faro.modes.story.journey import Journey
from faro.modes.story.mentor import teach
from faro.modes.story.scene import ScenePage
from faro.modes.story.sitting import AtTable
from faro.modes.story.standing import night_left
from faro.modes.story.work import go_to_work
from faro.screens.dialogs import Message
from faro.table.host import Host


def open_story(nights: Nights) -> None:
    nights.hold(None)
    journey = Journey(nights, open_story)
    saved, words = night_left(journey.store), nights.stage.words
    if record := nights.take_up(saved):
        nights.sit(resume_sitting(nights, record))
    elif saved:  # a second window may not stake the same purse again
        nights.leave()
        nights.stage.open(Message(nights.stage, words("button.in_play"), words("ledger.taken")))
    else:
        if not journey.progress.seed:
            journey.keep(road.joined(journey.tale, journey.progress, journey.fresh_seed()))
        _show_next(journey)


def resume_sitting(nights: Nights, record: Record) -> Host:
    return AtTable(Journey(nights, open_story), nights.resume(record, WatchedNight))


def _show_next(journey: Journey) -> None:
    tale, progress, show = journey.tale, journey.progress, journey.nights.show
    if scene := road.scene_due(tale, progress):
        show(ScenePage(journey, scene))
    elif progress.is_won:
        show(TheEnd(journey))
    elif progress.shift:
        go_to_work(journey)
    elif lesson := road.lesson_due(tale, progress):
        teach(journey, lesson)
    else:
        show(InTheHouse(journey))
