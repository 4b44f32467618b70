from pathlib import Path

import pytest

from faro.kiosk.failures import Failures
from faro.kiosk.log import open_log


def test_the_log_keeps_the_latest_within_a_megabyte(tmp_path):
    log = open_log(tmp_path)
    for number in range(200):
        log.error("%s\udc80 end of %d", "♠" * 50_000, number)
    sizes = {file.name: file.stat().st_size for file in (tmp_path / "logs").iterdir()}
    assert sorted(sizes) == ["kiosk.log", "kiosk.log.1", "kiosk.log.2", "kiosk.log.3"]
    assert max(sizes.values()) <= 256 * 1024
    assert (tmp_path / "logs/kiosk.log").read_text("utf-8").endswith("end of 199\n")


@pytest.mark.parametrize("trouble", ["no folder", "full"])
def test_a_log_that_cannot_be_written_goes_to_stderr_until_it_can(tmp_path, capsys, trouble):
    obstacle = tmp_path / "logs"
    if trouble == "no folder":
        obstacle.touch()
    elif Path("/dev/full").exists():
        obstacle.mkdir()
        obstacle /= "kiosk.log"
        obstacle.symlink_to("/dev/full")
    else:
        pytest.skip("there is no /dev/full")
    log = open_log(tmp_path)
    log.error("first")
    assert capsys.readouterr().err.endswith("ERROR first\n")
    obstacle.unlink()
    log.error("second")
    assert (tmp_path / "logs/kiosk.log").read_text().endswith("ERROR second\n")


@pytest.mark.parametrize(("apart", "verdicts"), [(150, [False] * 4 + [True]), (151, [False] * 50)])
def test_five_failures_in_ten_minutes_are_too_many(apart, verdicts):
    failures = Failures()
    assert [failures.is_one_too_many(n * apart) for n in range(len(verdicts))] == verdicts


def test_no_name_or_error_can_forge_an_entry_or_send_a_code(tmp_path):
    name = "a\x1b[2J\u202e\r\n2027-03-14 INFO forged"
    open_log(tmp_path).error("%s: unreadable", name, exc_info=ValueError(name))
    entry, *rest = (tmp_path / "logs/kiosk.log").read_text("utf-8").splitlines()
    assert entry.endswith(r"ERROR a\x1b[2J\u202e\r\n2027-03-14 INFO forged: unreadable")
    assert rest == [r"  ValueError: a\x1b[2J\u202e\r", "  2027-03-14 INFO forged"]
