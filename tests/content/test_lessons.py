"""Lesson files: the shipped ones tell the truth, and one that cannot be finished is refused."""

import pytest

from faro.cli.main import main
from faro.content.lessons import KEYS, STEP_KEYS, load_lessons
from faro.content.library import Library
from faro.content.problems import problems_of
from faro.content.tiled import load_cloth
from tests.content.folders import library_with
from tests.manual import blocks, page

CLOTH = load_cloth(Library())


def written(*actions, head="pack: 7D 5H QS"):
    return f"title: Mine\n{head}\nsteps:\n" + "".join(f"- {{say: Go, {a}}}\n" for a in actions)


def test_the_shipped_lessons_are_in_four_languages():
    lessons = load_lessons(Library())
    assert len(lessons) == 5
    for lesson in lessons:
        for text in (lesson.title, lesson.about, lesson.closing, *(s.say for s in lesson.steps)):
            assert list(text) == ["en", "es", "fr", "de"]


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        (["do: copper Q"], "refuse it as 'no_bet'"),
        (["do: bet 5 on 5", "do: deal", "do: parlay 5"], "refuse it as 'no_bet'"),
        (["do: call 9 8 for 5"], "not_last_turn"),
        (["do: bet 50 on Q", "do: bet 5 on Q"], "over_limit"),
        (["do: bet 50 on 5", "do: bet 50 on 5-6"], "over_limit"),
        (["do: bet 10 on Q"], "no chip is worth $10"),
        (["do: bet 5 on Q coppered"], "two actions"),
        (["do: bet 5 on 2-7"], "no place for 2-7"),
        (["do: bet 5 on Q", "do: take 1 from Q"], "whole stacks"),
        (["do: bet 5 on Q", "do: move Q to 2-7"], "no drag, heel or marker"),
        (["do: bet 5 on Q", "do: unbar Q"], "so already"),
        (["do: deal"] * 26, "the deal has ended"),
        (["do: deal 3"], "one turn"),
        (["do: coper Q"], "did you mean 'copper'"),
        (["do: bet Q"], "as in 'bet 10 on Q'"),
        (["show: case-keper"], "did you mean 'case-keeper'"),
        (["show: box, do: deal"], "remove 'show'"),
    ],
)
def test_a_step_that_cannot_be_done_is_named_by_its_line(tmp_path, actions, cause):
    library = library_with(tmp_path, {"lessons/mine.yaml": written(*actions)})
    (problem,) = problems_of(load_lessons, library, CLOTH)
    assert (problem.file, problem.line) == ("lessons/mine.yaml", 3 + len(actions))
    assert cause in problem.message


def test_a_pupil_who_has_lost_everything_cannot_deal(tmp_path):
    text = written("do: bet 5 on 5", "do: deal", "do: deal", head="pack: 7D 5H QS\npurse: 5")
    (problem,) = problems_of(load_lessons, library_with(tmp_path, {"lessons/a.yaml": text}), CLOTH)
    assert (problem.line, "purse is empty" in problem.message) == (7, True)


def test_lessons_are_added_in_order_and_hidden(tmp_path):
    files = {"lessons/10-mine.yaml": written("do: deal"), "lessons/1-first-bet.yaml": "hidden: yes"}
    titles = [lesson.title["en"] for lesson in load_lessons(library_with(tmp_path, files), CLOTH)]
    assert (len(titles), titles[0], titles[-1]) == (5, "Splits and the case-keeper", "Mine")


def test_the_keys_are_pinned_and_documented():
    assert " ".join(KEYS) == "title about rules purse pack turns_before steps closing"
    assert STEP_KEYS == ("say", "do", "show")
    assert all(f"\n| `{key}` |" in page("lessons.md") for key in (*KEYS, *STEP_KEYS, "hidden"))


def test_the_documented_example_and_its_complaint(tmp_path, capsys):
    lesson, complaint = blocks("lessons.md")
    library_with(tmp_path, {"lessons/6-high-card.yaml": lesson})
    assert main(["check", str(tmp_path)]) == 0
    library_with(tmp_path, {"lessons/6-high-card.yaml": lesson.replace("bet 5", "bet 10")})
    assert main(["check", str(tmp_path)]) == 2
    assert complaint in capsys.readouterr().out
