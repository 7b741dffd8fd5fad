"""Input past a limit is refused by the command, under a cap on its memory and processor time."""

import subprocess
import sys

import pytest

from tests.classroom.test_rosters import workbook
from tests.fuzz.damage import packed, parts_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces both caps")

MEMORY, SECONDS = 768 << 20, 15
CAPPED = f"""
import os, resource
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Each thread reserves memory that it never uses.
resource.setrlimit(resource.RLIMIT_AS, ({MEMORY}, {MEMORY}))
resource.setrlimit(resource.RLIMIT_CPU, ({SECONDS}, {SECONDS}))
from tallydeck.cli import main
main()
"""
LIST, DEALS = ["class", "import", "-", "--dry-run"], ["solve", "klondike", "-"]
DECKS, HANDS = ["war", "referee", "basic", "-"], ["war", "best", "wild", "-"]
CHECK = ["war", "check", "advanced-wild", "--cards", "9S 9S 9S 9S 9S", "--expression"]
SHEET = "xl/worksheets/sheet2.xml"
END = "</sheetData>"
MERGED = '<mergeCell ref="C1:D1"/>'
NAMES, NAME = "<definedNames>%s</definedNames>", '<definedName name="n">1</definedName>'


def capped(arguments, **stdin):
    command = [sys.executable, "-c", CAPPED, *arguments]
    done = subprocess.run(command, capture_output=True, check=False, **stdin)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def book_with(old, new, part=SHEET):
    parts = parts_of(workbook(Oak=[["Name"], ["Ava Lee"]]))
    assert old in parts[part]
    return packed(parts | {part: parts[part].replace(old, new)})


def rows(xml):
    return book_with(END, xml + END)


def entity_bomb():
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    parts = parts_of(rows('<row><c t="str"><v>&e9;</v></c></row>'))
    return packed(parts | {SHEET: f'<!DOCTYPE x [<!ENTITY e0 "ha">{levels}]>{parts[SHEET]}'})


def one_string_everywhere():
    cells = '<c t="s"><v>0</v></c>' * 900
    strings = f"<sst><si><t>{'ab ' * 330}</t></si></sst>"
    return packed(parts_of(rows(f"<row>{cells}</row>" * 900)) | {"xl/sharedStrings.xml": strings})


TOO_MUCH = {
    "a zip bomb": (LIST, lambda: rows(" " * (100 << 20)), "more than 40 MB"),
    "an entity bomb": (LIST, entity_bomb, "XML entities"),
    "a million empty rows": (LIST, lambda: rows("<row/>" * 2**20), "1,000,000 cells"),
    "a million empty columns": (LIST, lambda: rows(f"<row>{'<c/>' * 2**20}</row>"), "1,000,000"),
    "rows of full width": (LIST, lambda: rows('<row><c r="XFD3"/></row>' * 9999), "1,000,000"),
    "a row far down": (LIST, lambda: rows('<row r="9999999999"/>'), "1,048,576"),
    "a million styles": (
        LIST,
        lambda: book_with("</cellXfs>", "<xf/>" * 10**6 + "</cellXfs>", "xl/styles.xml"),
        "150,000 styles",
    ),
    "endless markup": (LIST, lambda: rows("<x>" * 4_000_000), "other markup"),
    "an enormous tag": (LIST, lambda: rows(f'<row spans="{"1" * 10**7}"/>'), "other markup"),
    "one long string in every cell": (LIST, one_string_everywhere, "20,000,000 characters"),
    "a wide table": (LIST, lambda: (b"a," * 999 + b"a\n") * 2000, "200,000 cells"),
    "rows of unseen signs": (LIST, lambda: b"Al\n" + b"\x1a\n" * 2_000_000, "20,000 rows"),
    "many sheets": (LIST, lambda: workbook(**{f"S{n}": [] for n in range(100)}), "100 sheets"),
    "an enormous cell": (
        LIST,
        lambda: book_with("Ava Lee", "Ava (@." * 4_000_000),
        "80 characters",
    ),
    "an enormous line of names": (LIST, lambda: b"a" * 4_000_000, "100,000 characters"),
    "endless addresses": (LIST, lambda: (b"Al <%b\n" % (b"@" * 990)) * 4000, "80 characters"),
    "many columns": (LIST, lambda: b"a," * 5000, "1,000 columns"),
    "many pupils": (LIST, lambda: b"\xe9\n" * 2_000_000, "20,000 rows"),
    "an enormous line of cards": (DEALS, lambda: b"AS " * 10**7, "100,000 characters"),
    "an enormous JSON string": (DEALS, lambda: b'{"deal": "%b"}' % (b"AS " * 10**7), "100,000"),
    "many lines": (DEALS, lambda: b"\r" * 10**7, "2,000,000 lines"),
    "deep JSON": (DEALS, lambda: b'[{"deal":' * 10**6, "20 levels"),
    "wide JSON": (DEALS, lambda: b"[" + b"[]," * 10**7, "1,000,000 items"),
    "a long deal number": (DEALS, lambda: b"Tallydeck " + b"9" * 9000, "too long"),
    "a long deck": (DECKS, lambda: b"9 " * 500_000, "10,000 cards"),
    "many decks": (DECKS, lambda: b"9\n" * 100_000, "2 to 8 decks"),
    "deep brackets": ([*CHECK, "(" * 50_000 + "9" + ")" * 50_000], bytes, "200 characters"),
    "thousands of digits": ([*CHECK, "9" * 9000], bytes, "200 characters"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_the_refusal_names_the_limit(name):
    arguments, content, limit = TOO_MUCH[name]
    status, out, err = capped(arguments, input=content())
    assert (status, out) == (2, "")
    assert limit in err
    assert len(err) < 300


@pytest.mark.parametrize(
    ("arguments", "limit"), [(LIST, "4 MB"), (DEALS, "256 MB"), (DECKS, "1 MB"), (HANDS, "1 MB")]
)
def test_endless_input_is_cut_off(arguments, limit):
    with subprocess.Popen(["yes", "9S 4H 3C"], stdout=subprocess.PIPE) as endless:
        status, _, err = capped(arguments, stdin=endless.stdout)
    assert (status, f"larger than {limit}" in err) == (2, True)


JUST_LARGE = {
    "a huge declared size": (LIST, lambda: book_with("A1:A2", "A1:XFD1048576"), "Ava Lee"),
    "a format in the last row": (LIST, lambda: rows('<row r="1048576"><c/></row>'), "Ava Lee"),
    "deep XML": (LIST, lambda: rows("<x>" * 200_000 + "</x>" * 200_000), "Ava Lee"),
    "a million fonts": (
        LIST,
        lambda: book_with("</fonts>", "<font><b/></font>" * 10**6 + "</fonts>", "xl/styles.xml"),
        "Ava Lee",
    ),
    "a million merged ranges": (
        LIST,
        lambda: book_with(END, f"{END}<mergeCells>{MERGED * 10**6}</mergeCells>"),
        "Ava Lee",
    ),
    "a million defined names": (
        LIST,
        lambda: book_with("<definedNames />", NAMES % (NAME * 10**6), "xl/workbook.xml"),
        "Ava Lee",
    ),
    "a wide gradebook": (
        LIST,
        lambda: b"Name" + b",q" * 999 + b"\n" + (b"Ava Lee" + b",1" * 999 + b"\n") * 2000,
        "Ava Lee",
    ),
    "a million empty lines": (LIST, lambda: b"Ava Lee\n" + b",,\n" * 2**20, "Ava Lee"),
    "a tower": ([*CHECK, "9^9^9^9^9"], bytes, "~10^"),
    "a tower of factorials": ([*CHECK, "9!^9!^9!^9!^9!"], bytes, "~10^"),
    "the deepest brackets": ([*CHECK, "(" * 95 + "9+9+9+9+9" + ")" * 95], bytes, "45"),
    "the most signs": ([*CHECK, "-" * 190 + "9+9+9+9+9"], bytes, "45"),
}


@pytest.mark.parametrize("name", JUST_LARGE)
def test_what_is_only_large_is_read(name):
    arguments, content, result = JUST_LARGE[name]
    status, out, _ = capped(arguments, input=content())
    assert (status, out[: len(result)]) == (0, result)
