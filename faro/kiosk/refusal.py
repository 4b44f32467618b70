"""Finding out why the disk refuses to save, which the store does not say."""

from pathlib import Path

from faro.store.disk import draft_of


def refusal(file: Path) -> str | None:
    """Tries what saving the file takes, and leaves it as it is."""
    draft = draft_of(file)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(b"\n")
        finally:
            draft.unlink(missing_ok=True)
        if file.exists():
            file.read_bytes()
    except OSError as error:
        return error.strerror or str(error)
    return None
