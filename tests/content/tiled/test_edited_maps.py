"""What a curator may do to a map, and what the game then reads."""

import base64
import gzip
import zlib

import pytest
import pyzstd

from faro.content.cloth import Rect
from faro.content.library import SHIPPED_ASSETS
from faro.content.tiled import check_maps, load_cloth
from faro.rules.spots import parse_spot
from tests.content.tiled.workshop import place, png

EMPTY_CELLS = bytes(48 * 27 * 4)


def test_a_map_without_its_art_uses_the_shipped_art(shop, shipped):
    assert shop.load() == shipped


def test_one_picture_is_replaced_without_the_map(shop, shipped):
    own = shop.put("art/wood.jpg", png(10, 10))
    cloth = load_cloth(shop.library)
    assert (cloth.scenery[0].file, cloth.margin) == (own, own)
    assert cloth.scenery[0].rect == shipped.scenery[0].rect
    assert cloth.scenery[1:] == shipped.scenery[1:]


@pytest.mark.parametrize("path", ["../mine/é.png", r"..\mine\é.png", "{folder}/mine/é.png"])
def test_a_picture_may_lie_anywhere(shop, path):
    own = shop.put("../mine/é.png", png(30, 20)).resolve()
    path = path.format(folder=shop.assets.parent)
    shop.add(f'<imagelayer offsetx="5.5" offsety="6"><image source="{path}"/></imagelayer>')
    picture = shop.load().scenery[-1]
    assert (picture.file, picture.rect) == (own, Rect(5.5, 6, 30, 20))


def test_a_path_into_the_shipped_art_is_still_overlaid(shop):
    own = shop.put("art/wood.jpg", png(10, 10))
    shop.root.find(".//image").set("source", str(SHIPPED_ASSETS / "art/wood.jpg"))
    assert shop.load().scenery[0].file == own


def test_moving_an_object_moves_its_zone_and_its_picture(shop):
    shop.object("Q").attrib.update(x="100.25", y="200")
    zone = place(shop.load(), "Q").zone
    assert zone.bounds == zone.picture.rect == Rect(100.25, 200, 112, 157)


def test_offsets_add_and_opacities_multiply_through_groups(shop, shipped):
    cards = shop.layer("cards")
    cards.attrib.update(offsetx="0.1", offsety="-2.5", opacity="0.5")
    inner = shop.group(cards, offsetx="0.2", opacity="0.5")
    shop.group(inner, offsetx="10", offsety="20")
    cloth = shop.load()
    queen = place(cloth, "Q").zone
    assert queen.bounds == pytest.approx(place(shipped, "Q").zone.bounds.moved(10.3, 17.5))
    assert queen.picture.opacity == 0.25
    assert cloth.controls == shipped.controls


def test_what_is_hidden_is_absent_and_cannot_be_wrong(shop, shipped):
    shop.layer("behind").set("visible", "0")
    shop.group(shop.group(shop.layer("amid")), visible="0", tintcolor="#ff0000")
    shop.object("undo").set("visible", "0")
    shop.add('<imagelayer visible="0"><image source="gone.png"/></imagelayer>')
    shop.add('<layer visible="0"><data encoding="csv">1,1</data></layer>')
    shop.add_objects('<object visible="0"><text>A note</text></object>')
    cloth = shop.load()
    assert {place.kind for place in cloth.places} == {"card", "panel", "between", "corner"}
    assert set(shipped.controls) - set(cloth.controls) == {"undo"}
    assert cloth.scenery == shipped.scenery


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("UTF-8", "UTF-16").encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace('"scenery"', '"décor"').encode("cp1252"),
        lambda text: f"\n  {text}\n\n".encode(),
        lambda text: text.replace("<map ", '<!DOCTYPE map SYSTEM "map.dtd"><map ').encode(),
        lambda text: text.replace('type="spot"', 'class=" Spot "').encode(),
        lambda text: text.replace('"run-on"', '"Run On"').replace('"heel"', '"Heel"').encode(),
        lambda text: text.replace('"9-10"', '"T – 9"').replace('name="Q"', 'name="queen"').encode(),
    ],
)
def test_a_map_saved_another_way_reads_the_same(shop, shipped, save):
    shop.file.write_bytes(save((SHIPPED_ASSETS / "table.tmx").read_text()))
    assert load_cloth(shop.library) == shipped


def test_the_curators_own_properties_are_left_alone(shop, shipped):
    own = (
        '<properties><property name="name" value="x"/><property name="type" value="y"/>'
        '<property name="width" type="int" value=""/><property name="note">two\nlines</property>'
        '<property name="card" type="class" propertytype="Card"/></properties>'
    )
    for owner in (shop.root, shop.layer("cards"), shop.object("Q"), shop.root.find(".//tile")):
        shop.add(own, owner)
    assert shop.load() == shipped


@pytest.mark.parametrize(
    ("form", "cells"),
    [
        ('encoding="csv"', "\n0,0,\n0,0\n"),
        ("", "<tile/><tile gid='0'/>"),
        ('encoding="base64"', base64.b64encode(EMPTY_CELLS).decode()),
        *(
            (f'encoding="base64" compression="{name}"', base64.b64encode(squeezed).decode())
            for name, squeezed in {
                "zlib": zlib.compress(EMPTY_CELLS),
                "gzip": gzip.compress(EMPTY_CELLS),
                "zstd": pyzstd.compress(EMPTY_CELLS),
            }.items()
        ),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip", "zstd"],
)
def test_empty_layers_do_no_harm(shop, shipped, form, cells):
    shop.add(f'<group><layer><data {form}>{cells}</data></layer><imagelayer name="new"/></group>')
    assert shop.load() == shipped


def test_shapes_hold_only_what_is_inside_them(shop):
    shop.add_objects(
        '<object name="2-7" type="spot" x="100" y="100" width="200" height="100">'
        "<ellipse/></object>"
        '<object name="5/10" type="spot" x="500" y="100">'
        '<polygon points="0,0 -80,0 0,80"/></object>'
        '<object name="A-7" type="spot" x="900" y="100" width="80" height="20" rotation="90"/>'
    )
    oval, wedge, turned = (place.zone for place in shop.load().places[-3:])
    assert (oval.bounds, wedge.bounds) == (Rect(100, 100, 200, 100), Rect(420, 100, 80, 80))
    assert [oval.holds(point) for point in ((102, 150), (110, 110))] == [True, False]
    assert [wedge.holds(point) for point in ((490, 110), (430, 170))] == [True, False]
    assert (turned.bounds, turned.outline) == (Rect(880, 100, 20, 80), ())


def test_an_object_takes_its_tiles_class_and_properties(shop):
    shop.put(
        "sets/more.tsx",
        '<tileset><tile id="4" type="spot"><image source="../art/copper.png"/>'
        '<properties><property name="kind" value="amid"/><property name="shadow" value="yes"/>'
        '</properties><objectgroup><object width="5" height="5"/></objectgroup></tile></tileset>',
    )
    shop.add('<tileset firstgid="900" source="sets/more.tsx"/>')
    shop.add_objects('<object name="A-7" gid="904" x="50" y="90" width="40" height="30"/>')
    new = shop.load().places[-1]
    assert (new.kind, new.zone.bounds) == ("amid", Rect(50, 60, 40, 30))
    assert (new.zone.picture.file.name, new.zone.picture.shadow) == ("copper.png", True)


def test_an_object_overrides_its_template(shop):
    shop.put(
        "corner.tx",
        '<template><object name="2-7" class="spot" width="40" height="30"><properties>'
        '<property name="kind" value="corner"/><property name="on" value="2"/>'
        "</properties><ellipse/></object></template>",
    )
    shop.add_objects(
        '<object template="corner.tx" x="10" y="20"/>'
        '<object template="corner.tx" name="3-7" x="100" y="20" width="80">'
        '<properties><property name="on" value="7"/><property name="heel" value="7-4"/>'
        "</properties></object>"
    )
    plain, changed = shop.load().places[-2:]
    assert (plain.name, plain.kind, plain.zone.bounds) == ("2-7@2", "corner", Rect(10, 20, 40, 30))
    assert (changed.name, changed.heel) == ("3-7@7", parse_spot("4-7"))
    assert changed.zone.bounds == Rect(100, 20, 80, 30)
    assert not changed.zone.holds((101, 21))


def test_another_map_needs_fewer_controls(shop):
    for name in ("chip-1", "chip-25", "chip-100", "copper", "menu"):
        shop.remove(name)
    shop.add_objects('<object name="reach" type="control" x="9" y="9" width="99" height="50"/>')
    shop.file = shop.assets / "visitor.tmx"
    assert shop.problems() == []
    assert "copper" not in load_cloth(shop.library, "visitor").controls
    shop.remove("chip-5")
    shop.save()
    (problem,) = check_maps(shop.library)
    assert str(problem).startswith("assets/visitor.tmx:2: there is no chip; add a control named")
