import os
import shutil

import pytest

from faro.cli.main import main
from faro.content.watching import LOOK_SECONDS, Watch
from faro.gui.picture import Text
from faro.kiosk.preview import NEWS_SECONDS, Preview
from faro.store.usage import daily_usage


def in_steps(file, look):
    file.write_text("")
    look()
    file.write_text("b")


def through_a_backup(file, look):
    file.rename(f"{file}~")
    look()
    file.write_text("b")


def by_renaming_with_the_old_size_and_time(file, look):
    draft, was = file.with_name(".draft"), file.stat()
    draft.write_text("b")
    os.utime(draft, ns=(was.st_atime_ns, was.st_mtime_ns))
    draft.replace(file)


def by_taking_the_folder_away(file, look):
    shutil.rmtree(file.parent.parent)


@pytest.mark.parametrize(
    "save",
    [in_steps, through_a_backup, by_renaming_with_the_old_size_and_time, by_taking_the_folder_away],
)
def test_a_save_is_told_once_and_only_when_it_is_over(tmp_path, save):
    file = tmp_path / "content/punters/sam.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("a")
    watch, told = Watch(tmp_path / "content"), []

    def look():
        told.extend(watch.saved(LOOK_SECONDS))

    file.with_name(".sam.yaml.swp").touch()
    look(), look()
    save(file, look)
    look()
    assert told == []
    look(), look()
    assert told == ["punters/sam.yaml"]


def test_a_curator_edits_the_starter_and_sees_each_change_or_its_problem(tmp_path, store):
    folder = tmp_path / "content"
    main(["init", str(folder), "--starter"])
    kiosk = Preview(folder, store)

    def after(name, old, new):
        text = (folder / name).read_text("utf-8")
        (folder / name).write_text(text.replace(old, new, 1), "utf-8")
        assert [kiosk.update(LOOK_SECONDS) for _ in range(2)][-1]
        return shown()

    def shown():
        texts = (item for item in kiosk.frame().items if isinstance(item, Text))
        return "\n".join(run.text for item in texts for run in item.runs)

    assert "Silver Sam" in shown()
    assert "Gold Rush" in after("kiosk.yaml", "title: none", "title: Gold Rush")
    assert "Our table" in after("gallery/9-about.yaml", "About this exhibit", "Our table")
    kiosk.visit.stage.change(language="es")
    after("gallery/9-about.yaml", "picture:", "pictre:")
    kiosk.update(NEWS_SECONDS)
    assert "gallery/9-about.yaml:10: unknown key 'pictre'" in shown()
    assert "Sobre esta instalación" in shown()
    assert "pictre" not in after("gallery/9-about.yaml", "pictre:", "picture:")
    kiosk.close_requested()
    assert kiosk.finished and daily_usage(store) == {}


def test_watching_needs_a_folder_and_a_window(capsys):
    assert main(["kiosk", "--watch", "--window", "640x360"]) == 2
    assert "--config DIR" in capsys.readouterr().err
