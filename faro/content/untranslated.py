"""Notes on words that a curator has changed or added in only some of the languages offered."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from faro.content.dealers import load_manners
from faro.content.gallery import load_gallery
from faro.content.kiosk import load_kiosk_setup
from faro.content.lessons import load_lessons, load_mentors_lessons
from faro.content.library import Library
from faro.content.punters import load_punters
from faro.content.reader.prose import Prose, collecting_prose
from faro.content.story import load_tale
from faro.content.words import reworded

_MOST_NOTES, _MOST_IDS = 6, 3
_LONGEST_NAME = 3  # words; a name needs no translation


def untranslated(library: Library, prose: Iterable[Prose]) -> list[str]:
    """At most one note a file, for content that has no problems."""
    if not library.overlay:
        return []
    offered = load_kiosk_setup(library).languages
    notes = [*_messages(library, offered), *_texts(library, prose, offered)]
    if rest := notes[_MOST_NOTES:]:
        notes[_MOST_NOTES:] = [f"note: the same goes for {len(rest)} more of your files"]
    return notes


def _messages(library: Library, offered: Sequence[str]) -> Iterator[str]:
    changed, files = reworded(library), library.yaml_files("languages")
    for code, ids in changed.items():
        behind = {c: ids - changed[c] for c in offered if c in changed and ids - changed[c]}
        if alone := sorted(set[str]().union(*behind.values())):
            named = ", ".join(alone[:_MOST_IDS])
            if rest := alone[_MOST_IDS:]:
                named += f" and {len(rest)} more"
            file = library.label(files[code])
            yield f"{file}: note: reworded here but not in {', '.join(behind)}: {named}"


def _texts(library: Library, prose: Iterable[Prose], offered: Sequence[str]) -> Iterator[str]:
    shipped = _shipped_texts()
    catalogues = set(map(library.label, library.yaml_files("languages").values()))
    fresh: dict[str, Counter[str | None]] = defaultdict(Counter)
    for file, _, text, code in prose:
        is_name = not code and len(text.split()) <= _LONGEST_NAME
        if not (file in catalogues or is_name or (text, code) in shipped):
            fresh[file][code] += 1
    for file, counts in sorted(fresh.items()):
        for_all = counts.pop(None, 0)
        most = max(counts.values(), default=0)
        if behind := [code for code in offered if counts[code] < most]:
            yield f"{file}: note: some text is changed or added, but not in {', '.join(behind)}"
        elif for_all and len(offered) > 1:
            mend = f"to translate it, give it once for each of {', '.join(offered)}"
            yield f"{file}: note: some text will be shown as it is in every language; {mend}"


def _shipped_texts() -> set[tuple[str, str | None]]:
    with collecting_prose() as prose:
        for load in (
            load_punters,
            load_manners,
            load_tale,
            load_lessons,
            load_mentors_lessons,
            load_gallery,
        ):
            load(Library())
    return {(passage.text, passage.code) for passage in prose}
