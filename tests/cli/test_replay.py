import json
import subprocess
import sys

import pytest

from faro.cli.main import main
from tests.store.playing import saved_night


def printed(capsys, *words):
    assert main([str(word) for word in words]) == 0
    return capsys.readouterr().out


def test_json_is_the_referees_last_step_of_the_exported_deal(store, capsys, tmp_path):
    earlier, _ = saved_night(store, seed=2)
    latest, _ = saved_night(store, 25, "cashed_in", seats=0, player="José")
    state = json.loads(printed(capsys, "replay", "--json"))
    assert state == json.loads(printed(capsys, "replay", latest, "--json"))
    assert state != json.loads(printed(capsys, "replay", earlier, "--json"))
    script = tmp_path / "deal.yaml"
    script.write_text(printed(capsys, "replay", "--export", 1), "utf-8")
    assert json.loads(printed(capsys, "referee", script, "--json"))["steps"][-1] == state


def test_json_loads_no_pygame(store):
    saved_night(store)
    program = "import sys, faro.cli.main as m; sys.exit(m.main() or 'pygame' in sys.modules)"
    subprocess.run([sys.executable, "-c", program, "replay", "--json"], check=True)


def test_a_damaged_latest_night_is_told_of(store, capsys):
    saved_night(store)
    saved_night(store)[0].write_bytes(b"")
    assert main(["replay", "--json"]) == 0
    assert "a damaged night is kept as" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "no night is saved in"),
        (["absent.jsonl"], "absent.jsonl: no such file"),
        ([__file__], "not a file that Faro saved"),
        (["--json", "--export", "1"], "not allowed with"),
        (["--export", "first"], "'first'"),
    ],
)
def test_bad_input(store, capsys, words, message):
    assert main(["replay", *words]) == 2
    assert message in capsys.readouterr().err
