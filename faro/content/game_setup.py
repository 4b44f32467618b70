"""Reading `game.yaml`: how an ordinary night begins."""

from msgspec import Struct

from faro.content.library import Library
from faro.content.punters import punter_names, seatable
from faro.content.reader import read_yaml
from faro.rules.money import Cents


class GameSetup(Struct, frozen=True):
    purse: Cents
    bank: Cents
    rules_name: str
    company: tuple[str, ...]  # the punters who sit first, by their files' names


def load_game_setup(library: Library) -> GameSetup:
    """What the user's file leaves out is as in the shipped one."""
    shipped = _read(Library(), None)
    return _read(library, shipped) if library.overlay else shipped


def _read(library: Library, shipped: GameSetup | None) -> GameSetup:
    with read_yaml(library, library.yaml_files()["game"]) as root:
        fields = root.fields("purse", "bank", "rules", "company")
        company = fields["company"]
        return GameSetup(
            purse=fields["purse"].money(shipped.purse if shipped else None),
            bank=fields["bank"].money(shipped.bank if shipped else None),
            rules_name=fields["rules"].choice(
                library.yaml_files("rules"), shipped.rules_name if shipped else None
            ),
            company=shipped.company
            if shipped and not company.given
            else seatable(library, company.choices(punter_names(library))),
        )
