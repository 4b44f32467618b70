"""What every stage of the kiosk has: the map that suits its screen, and that map's shape."""

from faro.content.assets import Assets
from faro.content.cloth import Cloth, Rect, screen_of
from faro.content.kiosk import KioskSetup
from faro.content.kiosk_maps import visitors_map
from faro.gui.memo import Memo
from faro.gui.stage import Stage
from faro.kiosk.fitting import around_strip
from faro.store.settings import Settings


class KioskStage(Stage):
    def __init__(self, assets: Assets, setup: KioskSetup, settings: Settings) -> None:
        super().__init__(assets, settings)
        self.setup = setup
        self.low_reach = False
        self._memo = Memo()

    @property
    def screen(self) -> Rect:
        return screen_of(self._map)

    @property
    def cloth(self) -> Cloth:
        return self.fitted(self._map)

    def fitted(self, name: str) -> Cloth:
        return self._memo(f"{name}.tmx", (), lambda: around_strip(self.assets.cloth(name)))

    @property
    def _map(self) -> str:
        wants = self.low_reach, self.shape > 1
        return self._memo("map", wants, lambda: visitors_map(self.library, self.setup, *wants))
