import shutil
from pathlib import Path

import fontpkg_ibm_plex_sans_arabic
import pytest

ARABIC = Path(fontpkg_ibm_plex_sans_arabic.ROOT) / "files"
CHINESE = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")
CONTENT = Path(__file__).with_name("content")


@pytest.fixture
def arabic(tmp_path):
    """A content folder with the Arabic test language and its fonts."""
    folder = tmp_path / "content"
    for part in ("fonts", "languages"):
        (folder / part).mkdir(parents=True)
    shutil.copy(CONTENT / "languages/ar.yaml", folder / "languages")
    for weight in ("Regular", "Bold"):
        shutil.copy(ARABIC / f"IBMPlexSansArabic-{weight}.ttf", folder / "fonts")
    return folder


@pytest.fixture
def both(arabic):
    """With Chinese too, and a lesson in both."""
    if not CHINESE.exists():
        pytest.skip("needs the Debian package fonts-wqy-microhei")
    shutil.copy(CHINESE, arabic / "fonts")
    return shutil.copytree(CONTENT, arabic, dirs_exist_ok=True)
