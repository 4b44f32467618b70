import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="the players are forked")


@pytest.mark.parametrize(("how", "count"), [("apart", 200), ("together", 4)])
def test_a_killed_game_opens_at_the_last_or_last_but_one_step(tmp_path, how, count):
    done = subprocess.run(
        [sys.executable, "-m", "tests.store.killing", how, tmp_path, str(count)],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.stderr == ""
    kills = json.loads(done.stdout)
    assert len(kills) == count
    assert all(kill["true"] for kill in kills)
    assert {kill["lost"] for kill in kills} <= {0, 1}
    # The system may cut a write short where it crosses a page, which tears the last line.
    assert all(kill["notices"] == [] for kill in kills if how == "apart" and not kill["lost"])
    assert {kind for kill in kills for kind in kill["notices"]} <= {"damaged"}
