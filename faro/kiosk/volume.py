"""The volume that staff have set, which lasts until `kiosk.yaml` gives another."""

from typing import Annotated

from msgspec import Meta, Struct

from faro.store.settings import LOUDEST
from faro.store.store import Store

_DOCUMENT = "kiosk-volume"


class _StaffVolume(Struct, frozen=True):
    volume: Annotated[int, Meta(ge=0, le=LOUDEST)] = 0
    instead_of: int | None = None  # the file's volume at the time


def volume_in_force(store: Store, files_volume: int) -> int:
    kept = store.load(_DOCUMENT, _StaffVolume)
    return kept.volume if kept.instead_of == files_volume else files_volume


def keep_volume(store: Store, volume: int, files_volume: int) -> None:
    store.save(_DOCUMENT, _StaffVolume(volume, files_volume))
