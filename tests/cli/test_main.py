import io
import subprocess
import sys

import pytest

from faro.cli.main import COMMANDS, main
from faro.version import VERSION


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--window", "big"], "'big' is not a size"),
        (["--window", "10x10"], "a window is from"),
        (["--seed", "x"], "--seed"),
        (["--seed", "9" * 30], "--seed is too long"),
        (["--rules", "salon"], "saloon"),
        (["--script", "nowhere.yaml"], "nowhere.yaml"),
        (["--rules", "stuss", "--script", "a.yaml"], "not allowed with"),
        (["--config", "nowhere"], "no such folder"),
        (["--nonsense"], "--nonsense"),
        (["refree"], "did you mean 'referee'?"),
    ],
)
def test_a_bad_flag_gets_one_line_and_status_2(words, cause, capsys):
    assert main(words) == 2
    error = capsys.readouterr().err
    assert cause in error
    assert error.count("\n") == 1


@pytest.mark.parametrize("words", [[], *([name] for name in COMMANDS)])
def test_every_command_has_help_and_a_version(words, capsys):
    for flag, expected in (("--help", "usage: faro"), ("--version", f"faro {VERSION}")):
        with pytest.raises(SystemExit) as stopped:
            main([*words, flag])
        assert stopped.value.code == 0
        assert capsys.readouterr().out.startswith(expected)


def test_the_package_and_the_headless_commands_load_no_pygame():
    program = (
        "import sys, faro; from faro import *; from faro.cli.main import main; "
        "main(['odds', 'K']); main(['check']); sys.exit('pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).returncode == 0


def test_an_unforeseen_failure_is_one_line_and_a_report(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("FARO_HOME", str(tmp_path))
    closed = io.StringIO()
    closed.close()
    monkeypatch.setattr(sys, "stdout", closed)
    assert main(["odds", "K"]) == 1
    error = capsys.readouterr().err
    assert str(tmp_path / "last-failure.txt") in error
    assert error.count("\n") == 1
    assert "Traceback" in (tmp_path / "last-failure.txt").read_text()
