from pathlib import Path

import pytest

from faro.api.scripts import ScriptResult, ScriptStep, run_script
from faro.errors import FaroError

TEXT = "punters: {ann: 100}\nplay: [ann bets 60 on K]\nexpect: {bank: 5000}"


def test_a_file_is_played():
    result = run_script(Path(__file__).parent.parent / "cases" / "bar.yaml")
    assert result.steps[-1] == ScriptStep(
        refused=None, bank=99000, purses={"ann": 10000}, staked={"ann": 1000}
    )
    assert result.mismatches == ()


def test_text_is_played_and_a_refusal_is_a_result():
    assert run_script(TEXT) == ScriptResult(
        steps=(ScriptStep("over_limit", 500000, {"ann": 10000}, {"ann": 0}),),
        mismatches=("expected the refusals to be [], but they are [over_limit]",),
    )


def test_a_content_folder_changes_the_house(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "saloon.yaml").write_text("limit: 60")
    assert run_script(TEXT, config=tmp_path).steps[0].staked == {"ann": 6000}


def test_a_missing_file_is_a_faro_error():
    with pytest.raises(FaroError, match=r"nowhere\.yaml: no such file"):
        run_script("nowhere.yaml")
