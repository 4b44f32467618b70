"""Reading the keys of a kiosk's audio keypad, which sends ordinary keys."""

from itertools import combinations
from string import ascii_lowercase, digits

from msgspec import Struct

from faro.content.reader import Value

FUNCTION_KEYS = tuple(f"f{number}" for number in range(2, 25) if number != 11)
_SPARE = ("home", "end", "insert", "delete", "page_up", "page_down", "volume_up", "volume_down")
KEYS = (*FUNCTION_KEYS, *_SPARE, "plus", "minus", "star", "slash", *ascii_lowercase, *digits)


class Keypad(Struct, frozen=True):
    start: tuple[str, ...] = ("v", "f15")
    stop: tuple[str, ...] = ("v", "f16")
    louder: tuple[str, ...] = ("page_up", "f17")
    quieter: tuple[str, ...] = ("page_down", "f18")


def read_keypad(value: Value) -> Keypad:
    if value.is_blank:
        return Keypad()
    fields = value.fields(*Keypad.__struct_fields__)
    keypad = Keypad(**{job: field.choices(KEYS) for job, field in fields.items() if field.given})
    for one, other in combinations(fields, 2):
        shared = [key for key in getattr(keypad, one) if key in getattr(keypad, other)]
        if shared and (one, other) != ("start", "stop"):
            fields[other if fields[other].given else one].refuse(
                f"'{shared[0]}' is the key for both {one} and {other}; give each its own"
            )
    return keypad
