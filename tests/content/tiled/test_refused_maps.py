"""A map that cannot be played is refused by file, line, name, cause and mend."""

import pytest

from faro.content.library import SHIPPED_ASSETS
from faro.content.problems import ContentError, problems_of
from faro.content.tiled import check_maps, load_cloth
from tests.content.tiled.workshop import png

BOX = 'x="50" y="50" width="40" height="40"'
PICTURE = '<image source="art/copper.png"/>'


def only(problems):
    (problem,) = problems
    assert "; " in problem.message
    assert "\n" not in str(problem)
    return problem


def having(**properties):
    entries = (f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
    return f"<properties>{''.join(entries)}</properties>"


@pytest.mark.parametrize(
    ("name", "attributes", "inside", "says"),
    [
        ("2-7", 'type="spot" x="5" y="5"', "<point/>", "it is a point"),
        ("2-7", 'type="spot"', '<polyline points="0,0 9,9 0,9"/>', "it is an open line"),
        ("2-7", f'type="spot" {BOX}', "<capsule/>", "it is a capsule"),
        ("Welcome", BOX, "<text>Hello</text>", "it is text"),
        ("2-7", 'type="spot"', '<polygon points="0,0 9,9"/>', "from 3 to 500 points"),
        ("2-7", 'type="spot"', f'<polygon points="{"1,2 " * 501}"/>', "from 3 to 500 points"),
        ("2-7", 'type="spot"', '<polygon points="0,0 9 0,9"/>', "its point is ''"),
        ("2-7", 'type="spot" x="5" y="5"', "", "it measures 0 x 0"),
        ("2-7", 'type="spot" width="-9" height="-9"', "<ellipse/>", "it measures -9 x -9"),
        ("big", 'gid="1" width="90000" height="9"', "", "from 1 to 4096"),
        ("2-7", 'type="spot" x="1,5"', "", "its x is '1,5'"),
        ("2-7", 'type="spot" y="nan"', "", "its y is 'nan'"),
        ("2-7", 'type="spot" x="3000" width="9" height="9"', "", "off the table"),
        ("2-7", BOX, "", "set its class to spot, control or fixture"),
        ("2-7", f'type="sopt" {BOX}', "", "unknown class 'sopt'; did you mean 'spot'?"),
        ("dael", f'type="control" {BOX}', "", "did you mean 'deal'?"),
        ("seat-5", f'type="fixture" {BOX}', "", "unknown fixture 'seat-5'"),
        ("9-11", f'type="spot" {BOX}', "", "is not a spot"),
        ("high-crad", f'type="spot" {BOX}', "", "high-card"),
        ("10-9", f'type="spot" {BOX}', "", "the spot '9-10' is also on line"),
        ("Deal", f'type="control" {BOX}', "", "the control 'deal' is also on line"),
        ("2-7", f'type="spot" {BOX}', having(kind="coner"), "did you mean 'corner'?"),
        ("2-7", f'type="spot" {BOX}', having(kind="card"), "its kind cannot be 'card'"),
        ("2-7", f'type="spot" {BOX}', having(on="K"), "it cannot be on 'K'"),
        ("2-7", f'type="spot" {BOX}', having(heel="2-2"), "names the 2 twice"),
        ("2-7", f'type="spot" {BOX}', having(heal="2-8"), "did you mean 'heel'?"),
        ("lamp", f'gid="1" {BOX}', having(shadow="soft"), "make it true or false"),
        ("lamp", f'gid="800" {BOX}', "", "its tile (800) is in no tileset"),
        ("lamp", f'gid="{0x2000_0001}" {BOX}', "", "its tile is turned"),
        ("lamp", 'template="lamp.tx"', "", "the template 'lamp.tx' is missing"),
    ],
    ids=lambda value: value[:30],
)
def test_an_object_is_refused_by_its_name(shop, name, attributes, inside, says):
    shop.add_objects(f'<object id="700" name="{name}" {attributes}>{inside}</object>', layer="")
    problem = only(shop.problems())
    assert problem.file == "assets/table.tmx"
    assert 'id="700"' in shop.line(problem)
    assert problem.message.startswith(f"object '{name}': ")
    assert says in problem.message


def test_an_object_with_no_name_is_known_by_its_id(shop):
    shop.add_objects(f'<object id="700" type="spot" {BOX}/>')
    assert only(shop.problems()).message.startswith("unnamed object (ID 700): a spot needs a name")


@pytest.mark.parametrize(
    ("tag", "attributes", "inside", "says"),
    [
        ("layer", "", '<data encoding="csv">0,10</data>', "it is a tile layer"),
        ("layer", "", '<data encoding="base64">AQAAAA==</data>', "it is a tile layer"),
        ("layer", "", '<data encoding="base64" compression="zstd">AQ==</data>', "a tile layer"),
        ("layer", "", '<data><tile gid="1"/></data>', "it is a tile layer"),
        ("group", 'tintcolor="#ff0000"', "", "it is tinted"),
        ("objectgroup", 'parallaxy="0.5"', "", "it has parallax"),
        ("objectgroup", 'mode="multiply"', "", "it has a blend mode"),
        ("objectgroup", 'offsetx="left"', "", "its offsetx is 'left'"),
        ("imagelayer", 'repeatx="1" repeaty="1"', PICTURE, "it repeats"),
        ("imagelayer", "", '<image source="art/copper.png" trans="ff00ff"/>', "transparent"),
        ("imagelayer", "", '<image source="art"/>', "the picture 'art' is missing"),
        ("imagelayer", "", f'<image source="{"x" * 5000}.png"/>', "x.png' is missing"),
    ],
    ids=lambda value: value[:30],
)
def test_a_layer_is_refused_by_its_name(shop, tag, attributes, inside, says):
    shop.add(f'<{tag} name="Mine" {attributes}>{inside}</{tag}>')
    problem = only(shop.problems())
    assert 'name="Mine"' in shop.line(problem)
    assert problem.message.startswith("layer 'Mine': ")
    assert says in problem.message


@pytest.mark.parametrize(
    ("attributes", "inside", "says"),
    [
        ("", PICTURE, "cut from a sheet"),
        ("", f'<tile id="0">{PICTURE}<animation/></tile>', "animated"),
        ("", f'<tile id="0" x="4" width="9" height="9">{PICTURE}</tile>', "part of a picture"),
        ("", '<tile id="0"><image format="png"><data/></image></tile>', "is not a file"),
        ("", '<tile id="0"/>', "has no picture"),
        ('fillmode="preserve-aspect-fit"', f'<tile id="0">{PICTURE}</tile>', "Fill Mode"),
    ],
)
def test_a_tile_that_cannot_be_drawn_is_refused_only_where_it_is_used(
    shop, attributes, inside, says
):
    shop.add(f'<tileset firstgid="900" {attributes}>{inside}</tileset>')
    assert shop.problems() == []
    shop.object("deal").set("gid", "900")
    message = only(shop.problems()).message
    assert message.startswith("object 'deal': ")
    assert says in message


@pytest.mark.parametrize(
    ("key", "value", "says"),
    [
        ("orientation", "isometric", "its orientation is 'isometric'"),
        ("infinite", "1", "it is infinite"),
        ("tilewidth", "32", "it measures 1536 x 1080"),
    ],
)
def test_the_map_must_be_flat_and_of_the_tables_size(shop, key, value, says):
    shop.root.set(key, value)
    assert str(only(shop.problems())).startswith(f"assets/table.tmx:2: the map: {says}")


@pytest.mark.parametrize(
    ("class_name", "name"),
    [
        *(("spot", name) for name in ("A", "7", "K")),
        *(("control", name) for name in ("deal", "chip-1", "chip-5", "chip-25", "copper", "menu")),
        *(("fixture", name) for name in ("box", "soda-pile", "loser-pile", "speech", "purse")),
        ("fixture", "board"),
    ],
)
def test_a_needed_object_is_missed(shop, class_name, name):
    shop.remove(name)
    assert only(shop.problems()).message.startswith(f"the {class_name} '{name}' is missing; add")


def test_a_needed_object_that_is_hidden_is_pointed_to(shop):
    shop.object("deal").set("visible", "0")
    problem = only(shop.problems())
    assert problem.message.startswith("the control 'deal' is hidden")
    assert 'name="deal"' in shop.line(problem)


def test_every_problem_is_told_at_once_in_order(shop):
    shop.remove("copper")
    shop.object("undo").set("name", "udno")
    shop.object("Q").set("x", "far")
    shop.layer("panels").set("tintcolor", "#123456")
    shop.root.find(".//image[@source='art/box.png']").set("source", "art/gone.png")
    shop.save()
    with pytest.raises(ContentError) as caught:
        load_cloth(shop.library)
    assert [problem.message.split(";")[0] for problem in caught.value.problems] == [
        "the control 'copper' is missing",
        "object 'box': the picture 'art/gone.png' is missing",
        "object 'Q': its x is 'far'",
        "layer 'panels': it is tinted",
        "object 'udno': unknown control 'udno'",
    ]
    assert check_maps(shop.library) == list(caught.value.problems)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        (png(30_000, 20), "is 30000 x 20 pixels; scale it down to 8192"),
        (png(20_000, 20_000, b""), "has too many pixels; scale it down to 8192"),
        (png(8192, 8192, b""), "takes 268 MB of memory, over the limit of 140 MB"),
        (png(9, 9, b"short"), "is damaged or cut short"),
        (png(0, 0), "is not a PNG or a JPEG, or is damaged"),
        (b"\xff\xd8\xff", "is not a PNG or a JPEG, or is damaged"),
        (b"RIFF....WEBP", "is not a PNG or a JPEG"),
        (b"", "is not a PNG or a JPEG"),
    ],
    ids=range(8),
)
def test_a_replaced_picture_is_refused_with_its_cause(shop, content, says):
    shop.put("art/cloth.jpg", content)
    message = only(problems_of(load_cloth, shop.library)).message
    assert message.startswith(f"object 'cloth': the picture 'art/cloth.jpg' {says}")


def test_a_huge_picture_file_is_not_read(shop):
    with shop.put("art/cloth.jpg", png(9, 9)).open("r+b") as stream:
        stream.truncate(50_000_001)
    assert "is larger than 50 MB" in only(problems_of(load_cloth, shop.library)).message


@pytest.mark.parametrize(
    ("content", "line", "says"),
    [
        ("", 1, "is not whole XML"),
        ("<map>\n<group>\n</map>", 3, "mismatched tag"),
        ('<?xml version="1.0"?>\n<map name="a & b"/>', 2, "is not whole XML"),
        ("\0" * 999, None, "is damaged"),
        ('{"type": "map"}', 1, "is JSON"),
        ("<tileset/>", 1, "is not a Tiled map"),
        ('\n<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>', 2, "entities"),
        ("<map>" + "<group>" * 9999, 1, "nested more than 40 deep"),
        ("<map>" + "<a/>" * 50_000, 1, "over 50,000 elements"),
        (f"<map><objectgroup>{'<object/>' * 2001}</objectgroup></map>", 1, "over 2,000 objects"),
        ("<map/>" + " " * 1_000_000, None, "over the limit"),
    ],
    ids=range(11),
)
def test_a_broken_or_outsize_file_gets_one_message(shop, content, line, says):
    shop.put("table.tmx", content)
    problem = only(check_maps(shop.library))
    assert (problem.file, problem.line) == ("assets/table.tmx", line)
    assert says in problem.message


def test_a_tileset_that_is_missing_or_broken_is_one_problem(shop):
    tileset = shop.root.find("tileset")
    tileset.clear()
    tileset.attrib.update(firstgid="1", source="art.tsx")
    assert only(shop.problems()).message.startswith("the tileset 'art.tsx' is missing")
    shop.put("art.tsx", "<tileset>\n<tile>")
    assert str(only(shop.problems())).startswith("assets/art.tsx:2: is not whole XML")


def test_a_map_may_not_draw_on_endless_files(shop):
    for count in range(101):
        shop.put(f"{count}.tx", '<template><object visible="0"/></template>')
        shop.add_objects(f'<object template="{count}.tx"/>')
    assert "over 100 templates and tilesets" in only(shop.problems()).message


def test_a_map_that_does_not_exist_is_named(shop):
    assert not (SHIPPED_ASSETS / "attic.tmx").exists()
    with pytest.raises(ContentError, match=r"assets/attic\.tmx: no such file"):
        load_cloth(shop.library, "attic")
