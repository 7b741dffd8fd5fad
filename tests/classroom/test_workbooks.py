"""Workbooks as programs write them. Those past a limit are in `tests/fuzz/test_limits.py`."""

import re
from datetime import date, datetime, time, timedelta
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook
from openpyxl.utils.datetime import MAC_EPOCH

from tallydeck import BadInput
from tallydeck.classroom.rosters.sheets import row_of
from tallydeck.classroom.rosters.workbooks import sheets_of_workbook
from tests.classroom.test_rosters import names, workbook
from tests.fuzz.damage import packed, parts_of, seeded

SHEET, STYLES = "xl/worksheets/sheet2.xml", "xl/styles.xml"
VALUES = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-(10**9), 10**9),
    st.floats(-1e6, 1e6),
    st.text("aë <&\n'#", max_size=5),
    st.sampled_from(
        ["=A1", "#N/A", date(2019, 3, 4), datetime(2026, 9, 1, 8, 30), time(9), timedelta(days=2)]
    ),
)


def filled(rows):
    return {(row.line, n): cell for row in rows for n, cell in enumerate(row.cells) if cell}


@seeded(40)
@given(st.lists(st.lists(VALUES, max_size=6), max_size=8), st.booleans())
def test_every_value_is_what_openpyxl_reads(rows, from_a_mac):
    book, saved = Workbook(), BytesIO()
    book.epoch = MAC_EPOCH if from_a_mac else book.epoch
    for row in [["Al"], *rows]:
        book.active.append(row)
    book.save(saved)
    theirs = enumerate(load_workbook(saved, data_only=True).active.values, 1)
    expected = [row_of(line, values) for line, values in theirs if any(values)]
    assert filled(sheets_of_workbook(saved.getvalue())["Sheet"]) == filled(expected)


def oak(*rows):
    return parts_of(workbook(Oak=[["Name"], *rows]))


def with_rows(parts, xml):
    return parts | {SHEET: parts[SHEET].replace("</sheetData>", f"{xml}</sheetData>")}


def test_shared_strings_in_runs_and_with_pronunciations():
    strings = """<sst>
        <si><r><rPr><b/></rPr><t>Zo</t></r> <r><t xml:space="preserve">ë O&apos;Neil</t></r></si>
        <si><t/></si>
        <si><t>山田 太郎</t><rPh sb="0" eb="2"><t>ヤマダ</t></rPh><phoneticPr fontId="1"/></si>
    </sst>"""
    rows = "".join(f'<row><c t="s"><v>{n}</v></c></row>' for n in (2, 1, 0))
    rows += '<row><c t="str"><f>B9&amp;C9</f><v>Ben Ko</v></c></row>'
    parts, links = with_rows(oak(), rows), "xl/_rels/workbook.xml.rels"
    link = '<Relationship Id="s" Type="a/sharedStrings" Target="../words.xml"/></Relationships>'
    parts |= {"words.xml": strings, links: parts[links].replace("</Relationships>", link)}
    assert names(packed(parts)) == ["山田 太郎", "Zoë O'Neil", "Ben Ko"]


def test_elements_with_a_prefix_as_dot_net_writes_them():
    parts = oak(["Ava Lee"])
    for path in (SHEET, STYLES, "xl/workbook.xml"):
        parts[path] = re.sub(r"<(/?)(?=\w)", r"<\1x:", parts[path]).replace("xmlns=", "xmlns:x=")
    assert names(packed(parts)) == ["Ava Lee"]


def test_a_hidden_sheet_is_left_unread():
    parts = parts_of(workbook(Oak=[["Name"], ["Ava Lee"]], Old=[["Name"], ["Ben Ko"]]))
    listed = parts["xl/workbook.xml"].replace('"3" state="visible"', '"3" state="hidden"')
    assert names(packed(parts | {"xl/workbook.xml": listed})) == ["Ava Lee"]


def test_a_schools_workbook_with_years_of_junk():
    """As many styles as Excel allows, and rows that are formatted as far as its last column."""
    pupil = '<row r="{0}"><c r="A{0}" t="str"><v>Ava Lee</v></c><c r="XFD{0}" s="65000"/></row>'
    parts = with_rows(oak(), "".join(map(pupil.format, range(2, 902))))
    style = '<xf numFmtId="0" fontId="0"><alignment wrapText="1"/><protection locked="0"/></xf>'
    junk = {"cellXfs": style, "cellStyleXfs": style, "cellStyles": '<cellStyle name="Normal 2"/>'}
    for section, xml in junk.items():
        parts[STYLES] = parts[STYLES].replace(f"</{section}>", f"{xml * 65_000}</{section}>")
    assert names(packed(parts)) == ["Ava Lee"] * 900


def test_a_sheet_that_is_cut_short_is_not_taken_for_a_shorter_list():
    parts = oak(["Ava Lee"], ["Ben Ko"])
    for length in (0, parts[SHEET].index('<row r="3"')):
        with pytest.raises(BadInput, match="cannot be read"):
            names(packed(parts | {SHEET: parts[SHEET][:length]}))
