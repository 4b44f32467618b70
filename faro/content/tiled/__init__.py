"""Reading the table's Tiled maps."""

from faro.content.tiled.maps import check_maps, load_cloth

__all__ = ["check_maps", "load_cloth"]
