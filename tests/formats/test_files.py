"""War's files, and the documents that any reader may be given by mistake."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from tallydeck import BadInput, War
from tallydeck.classroom.rosters import read_roster
from tallydeck.formats.text import read_text
from tallydeck.formats.war import card_lines, read_war_file

GAME = War("addition")
DECKS = GAME.read_decks("9S 4H TD\n6C 6D AS")
FORMS = {
    "typed": "9s\xa04h\xa010d # Zoë\n\n6c, 6d, 1s,\n",
    "quoted cells": '"sep=;"\n"9S";"4H";"10D";;\n;;;;\n"6C";"6D";"AS";;',
    "under a title": "War in Class 3C,,\n,,\nSaved 2026-03-04\n9S,4H,TD\n6C,6D,AS",
    "in a fence": "```text\n9S 4H TD\n6C 6D AS\n```",
    "a card in each column": "Week two\nDeck\tCard 1\tCard 2\tCard 3\n1\t9S\t4H\tTD\n2\t6C\t6D\tAS",
    "cards in one column": 'name,deck,score\nAnn,"9S, 4H, TD",3\nBen,6C 6D AS,4',
    "one column": "cards\n9S 4H TD\n6C 6D AS",
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_decks_as_people_save_them(tmp_path, form, encoding, end):
    (path := tmp_path / "decks").write_bytes(FORMS[form].replace("\n", end).encode(encoding))
    assert GAME.read_decks("\n".join(read_war_file(str(path)))) == DECKS


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,9,4\n2,6,6", "may be row numbers"),
        ("1 9♡ 4♡\n2 6♧ 6♧", "line 1: card 1.*no suit"),
        ("9,4\n#N/A,6\n6,6", 'line 2: card 1, "#N/A"'),
        ("Score,First,Second\n3,9,4\n5,6,6", 'line 1: card 1, "Score"'),
        ("Anna 9 4\n6 6\n5 5", 'line 1: card 1, "Anna"'),
        ("name,cards\nAnn,9,4\nBen,6,6", "line 2: the row has more cells"),
        ("name,cards\nAnn,9 4\nBen,\nCy,6 6", "line 3: the row has no cards"),
        ("Title\n\nname,cards\nAnn,9 4\nBen,6 X", 'line 5: card 2, "X"'),
    ],
)
def test_decks_that_could_be_misread_are_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        GAME.read_decks("\n".join(card_lines(text)))


def test_the_mark_that_ends_a_dos_file_is_ignored(tmp_path):
    (path := tmp_path / "decks").write_bytes(b"9S 4H TD\r\n6C 6D AS\r\n\x1a")
    assert GAME.read_decks("\n".join(read_war_file(str(path)))) == DECKS


@pytest.mark.parametrize("content", [bytes(range(256)), b"9S 4H\0 TD\n" + b"6C 6D AS\n" * 50])
def test_what_is_not_text_is_refused(tmp_path, content):
    (path := tmp_path / "decks").write_bytes(content)
    with pytest.raises(BadInput, match="not a text file"):
        read_text(str(path), 1000)


def zipped(name, text=""):
    with ZipFile(saved := BytesIO(), "w") as archive:
        archive.writestr(name, text)
    return saved.getvalue()


DOCUMENTS = {
    "PDF": b"%PDF-1.7\n",
    "RTF": b"{\\rtf1\\ansi 9S 4H}",
    "old Excel": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "picture": b"\x89PNG\r\n",
    "Word": zipped("word/document.xml"),
    "OpenDocument": zipped("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
    "Numbers": zipped("Index/Document.iwa"),
    "xlsb": zipped("xl/workbook.bin"),
    "zip file": zipped("users.csv"),
}


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_a_document_given_by_mistake_is_named(tmp_path, kind):
    (path := tmp_path / "file").write_bytes(DOCUMENTS[kind])
    with pytest.raises(BadInput, match=kind):
        read_text(str(path), 1000)
    with pytest.raises(BadInput, match=kind):
        read_roster(DOCUMENTS[kind])
