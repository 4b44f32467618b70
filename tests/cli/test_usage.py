from datetime import date

from faro.cli.main import main
from faro.store.store import Store
from faro.store.usage import DayUsage, add_usage, daily_usage

HEADINGS = "date,visits,seconds,mean_seconds,completions"
FIRST, SECOND = date(2027, 3, 1), date(2027, 3, 2)


def count_visit(store, day, seconds, completed, language):
    add_usage(store, day, DayUsage(1, seconds, int(completed), {language: 1}))


def test_daily_totals(store, capsys):
    count_visit(store, SECOND, 30, False, "es")
    count_visit(store, FIRST, 100, True, "en")
    count_visit(Store(), FIRST, 20, False, "es")
    assert main(["usage"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"{HEADINGS},language_en,language_es",
        "2027-03-01,2,120,60,1,1,1",
        "2027-03-02,1,30,30,0,0,1",
    ]
    assert list(daily_usage(store, last=1)) == [SECOND]
    for flag, kept in (("--from", SECOND), ("--to", FIRST)):
        assert main(["usage", flag, f"{kept:%d %B %Y}"]) == 0
        assert [row[:10] for row in capsys.readouterr().out.splitlines()[1:]] == [str(kept)]


def test_no_visits_yet(store, capsys):
    assert main(["usage"]) == 0
    out, err = capsys.readouterr()
    assert (out, str(store.home) in err, store.home.exists()) == (f"{HEADINGS}\n", True, False)


def test_a_language_code_cannot_become_a_formula_or_a_cell(store, capsys):
    count_visit(store, FIRST, 1, True, '=A1;=B1,"\n')
    main(["usage"])
    assert capsys.readouterr().out.splitlines()[0] == f"{HEADINGS},language__A1__B1___"


def test_damage_costs_one_day_and_is_told(store, capsys):
    for day in (FIRST, SECOND):
        count_visit(store, day, 5, True, "en")
    (store.home / "usage/2027-03-01.json").write_bytes(b"\0")
    (store.home / "usage/notes.json").write_text("mine")
    assert main(["usage"]) == 0
    out, err = capsys.readouterr()
    assert out.splitlines()[1:] == ["2027-03-02,1,5,5,1,1"]
    assert "2027-03-01.json is damaged" in err


def test_visits_are_counted_while_the_disk_refuses_and_saved_when_it_relents(store):
    store.home.touch()
    count_visit(store, FIRST, 5, True, "en")
    assert daily_usage(store)[FIRST].visits == 1
    store.home.unlink()
    count_visit(store, FIRST, 5, False, "en")
    assert daily_usage(Store()) == {FIRST: DayUsage(2, 10, 1, {"en": 2})}
