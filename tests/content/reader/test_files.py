"""A file as people save and type it reads as the clean one does, or is refused by its line."""

import pytest
import yaml

from faro.content.library import Library
from faro.content.problems import ContentError
from faro.content.reader import read_yaml, tree

CLEAN = "name: José\npurse: 1000\nsays:\n  - No\n  - 0123\n"
MEANING = {"name": "José", "purse": "1000", "says": ["No", "0123"]}


@pytest.fixture(params=[yaml.BaseLoader, tree._QUICKEST_LOADER], ids=["python", "quickest"])
def read(request, tmp_path, monkeypatch):
    monkeypatch.setattr(tree, "_QUICKEST_LOADER", request.param)

    def read(data):
        (tmp_path / "a.yaml").write_bytes(data.encode() if isinstance(data, str) else data)
        with read_yaml(Library(tmp_path), tmp_path / "a.yaml") as root:
            return unfolded(root)

    return read


def unfolded(value):
    if value.is_mapping:
        return {key: unfolded(inner) for key, inner in value.entries().items()}
    return [unfolded(item) for item in value.items()] if value.is_list else value.text("")


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        *(CLEAN.encode(code) for code in ("utf-32", "cp1252")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", " \t\n\t\n")),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace(": ", " :\t "),
        *(CLEAN.replace("-", dash) for dash in "–—•"),
        CLEAN.replace("José", "“José”  # his name").replace("No", "‘No’"),
        CLEAN.replace("name", "“name”"),
        f"---\n{CLEAN}---\n",
        CLEAN + "\x1a",
        f"```yaml\n{CLEAN}```\n",
        "{name: “José”, purse: 1000, says: [“No”,\n   ‘0123’]}",
        "<<: [{name: José, purse: 5}, {name: Bob}]\npurse: 1000\nsays: [No, 0123]",
    ],
)
def test_an_ordinary_file_reads_as_a_clean_one(read, data):
    assert read(data) == MEANING


@pytest.mark.parametrize("code", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("word", ["é", "25¢", "Très", "Fünf", "Tú", "5 €", "Müller™", "«Où»"])
def test_the_shortest_file_is_not_taken_for_another_encoding(read, code, word):
    assert read(f"a: {word}".encode(code)) == read(f"a: {word}\n".encode(code)) == {"a": word}


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("a: “Well: it’s #1”", "Well: it’s #1"),
        ("a: ‘it’s mine’", "it’s mine"),
        ("a: “Hi,” he said, “sit.”", "“Hi,” he said, “sit.”"),
        ("a: He said, “sit”", "He said, “sit”"),
        ("a: |\n  “Sit.”\n\n  — Foster: 1914", "“Sit.”\n\n— Foster: 1914"),
        ("a: one\n  — two", "one — two"),
        ("a: Oui\u00a0!", "Oui\u00a0!"),
        ("a: Dutch\u00a0Pete", "Dutch Pete"),
        ("a: {x: $1,000, y: 2,500.50}", {"x": "$1,000", "y": "2,500.50"}),
        ("a: {x: 1,5}", {"x": "1,5"}),
        ("a: [$1,000, 5,100, 2,000]", ["$1,000", "5", "100", "2,000"]),
        ('a: ["x: 1,000, y", “p, q”]', ["x: 1,000, y", "p, q"]),
        ("b: &b {x: 1, y: 2}\na: {<<: *b, Y: 3}", {"x": "1", "Y": "3"}),
    ],
)
def test_punctuation_is_mended_and_prose_is_left_alone(read, text, meaning):
    assert read(text)["a"] == meaning


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9))
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("a: 1\nb: 2\nA: 3", "a.yaml:3: the key 'A' is repeated from line 1"),
        ("a:\n\tb: 1", "a.yaml:2: a tab indents"),
        ("a: 1\nb:2\nc: 3", "a.yaml:2: the colon has no space"),
        ("a:1\nb: 2", "a.yaml:1: the colon has no space"),
        ("a: 1\nb = 2\nc: 3", "a.yaml:2: a key takes a colon"),
        ("My title\na: 1", "a.yaml:1: this line has no key"),
        ("a: 1\nb: Note: this", "a.yaml:2: a colon inside text"),
        ("a: 1\n  b: 2", "a.yaml:2: this key is indented"),
        ("a:\n    b: 1\n  c: 2", "a.yaml:3: this line does not fit"),
        ("a: 1\nb: 'open\nc: 2", "a.yaml:2: a quote opens"),
        ("a: [1, 2\nb: 3", "a.yaml:1: a bracket here"),
        ("a: 1\nb: {name} wins", "a.yaml:2: this text begins with a sign"),
        ('a: "C:\\qx"', "a.yaml:1: a backslash"),
        ('a: "x\\0"', "a.yaml:1: a backslash"),
        ('a: "\\ud800"', "a.yaml:1: a backslash"),
        (f"a: {'1' * 200}\nb: \x07", "a.yaml:2: the control character U+0007"),
        ("a: *grins*", "a.yaml:1: "),
        ("a: &a [*a]", "a.yaml:1: '*a' refers to no anchor"),
        ("a: !Ay caramba", "a.yaml:1: '!' starts a YAML tag"),
        ("a: !!python/name:os.getcwd ''", "a.yaml:1: '!' starts a YAML tag"),
        ("a: Table #3", "a.yaml:1: the # starts a comment; put the whole text in quotes"),
        ("a: 1\n---\nb: 2", "a.yaml:2: '---' starts a second document"),
        ("<<: 5", "a.yaml:1: '<<' merges keys"),
        (b"{\\rtf1 a: 1}", "a.yaml: this is a document"),
        (b"\xff\xfea", "a.yaml: the text is damaged"),
        pytest.param("#" * 1_000_001, "a.yaml: the file is over the limit", id="large"),
        pytest.param("[" * 100_000, "a.yaml:1: this is nested past", id="deep"),
        pytest.param(LAUGHS, "a.yaml:6: with its aliases written out", id="laughs"),
        pytest.param(TOWER, "a.yaml:20: this is nested past", id="tower"),
    ],
)
def test_what_is_wrong_is_refused_by_line_and_cause(read, data, message):
    with pytest.raises(ContentError) as raised:
        read(data)
    assert str(raised.value).startswith(message)
