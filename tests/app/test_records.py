"""Reports, exports, deleting, and how long records are kept."""

import csv
from io import BytesIO, StringIO
from pathlib import Path
from time import time

import pytest
from fastapi.testclient import TestClient
from openpyxl import load_workbook
from pypdf import PdfReader
from sqlalchemy import select

from tallydeck.classroom.retention import sweep
from tallydeck.store.records import Answer
from tallydeck.store.schema import metadata
from tests.app.calls import ON_BOTH, ok
from tests.app.school import Class

pytestmark = ON_BOTH
HOSTILE = '=HYPERLINK("x") <b>Zoë</b>'
DAY = 24 * 3600


@pytest.fixture
def ava(group):
    """She has missed one fact, and her partner none."""
    ava, partner = group.pair()
    table = ava.table()
    ava.fact = "{} + {}".format(
        *sorted(table["view"]["seats"][table["mine"][0] - 1]["hand"]["numbers"])
    )
    ok(ava.send("answer 97"))  # If her sum were 9, 99 would be a slip, and no miss.
    ava.act(), partner.act()
    return ava


def everything(app):
    with app.state.services.database.read() as transaction:
        return {
            t.name: transaction.connection.execute(select(t)).all() for t in metadata.sorted_tables
        }


def traces(app, text):
    """In any table; and for SQLite, anywhere in its files."""
    database = app.state.services.database
    files = [] if database.is_shared else Path(database.place).parent.glob("tallydeck.sqlite3*")
    return text in str(everything(app)) or any(text.encode() in f.read_bytes() for f in files)


def test_reports_give_facts_sample_sizes_weeks_and_codes(group, ava):
    page = group.teacher.get(f"/teach/{group.id}/report").text
    assert all(text in page for text in ("1 of 2", "0 of 1", ava.fact, "1.OA.C.6", "Week by week"))
    own = group.teacher.get(f"/teach/{group.id}/report?pupil={ava.id}").text
    assert ("Ava Smith" in own, "Ava Stone" in own, "1 of 2" in own) == (True, False, False)
    group.signal("close"), group.signal("start")
    assert "0 of 1" not in group.teacher.get(f"/teach/{group.id}/report?lesson=1").text


def test_a_name_stays_text_everywhere(group, ava):
    group.change(ava, name=HOSTILE, label="<i>Z</i>")
    ok(group.teacher.patch(group.path, json={"name": '</script>"\r\n3B'}))
    base = f"/teach/{group.id}"
    for page in ("", "/pupils", "/projector", "/report", "/notes", "/cards"):
        text = group.teacher.get(base + page).text
        assert not any(markup in text for markup in ("<b>Zoë", "<i>Z", '</script>"'))
    reply = group.teacher.get(f"{base}/export.csv?sheet=facts&pupil={ava.id}")
    assert reply.content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(StringIO(reply.text)))[1:] == [
        [f"'{HOSTILE}", "", "Addition War", ava.fact, "0", "1"]
    ]
    book = load_workbook(BytesIO(group.teacher.get(f"{base}/export.xlsx").content))
    assert (book["Pupils"]["A2"].value, book["Pupils"]["A2"].data_type) == (HOSTILE, "s")
    assert [book[name].max_row for name in ("Pupils", "Answers", "Weeks")] == [8, 3, 3]
    sheet, key = PdfReader(BytesIO(group.teacher.get(f"{base}/practice.pdf").content)).pages
    assert HOSTILE in sheet.extract_text() and ava.fact in key.extract_text()


def test_deleting_a_pupil_leaves_nothing_of_them_and_all_of_their_partner(app, group, ava):
    group.change("Ben Okafor", apart=[ava.id])
    assert traces(app, "Ava Smith")
    board = ok(group.teacher.delete(f"{group.path}/pupils/{ava.id}"))
    assert (traces(app, "Ava Smith"), everything(app)["events"], board["total"]) == (False, [], 1)
    assert ava.id not in str(
        [rows for name, rows in everything(app).items() if name != "sightings"]
    )


@pytest.mark.parametrize("whole_account", [False, True])
def test_deleting_a_class_leaves_nothing(app, group, ava, whole_account):
    ok(group.teacher.delete("/api/teachers/me" if whole_account else group.path))
    left = everything(app)
    assert not any(
        left[name] for name in ("classes", "pupils", "games", "events", "answers", "codes")
    )
    assert (traces(app, "Okafor"), traces(app, "Ms Bell")) == (False, not whole_account)
    assert ava.room() is None


def test_only_names_and_an_identifier_of_a_list_are_kept(app, group):
    group.paste("Student_id,Last_name,First_name,DOB,Password\nS77,Ng,Kim,2019-03-04,hunter2")
    assert [traces(app, text) for text in ("Kim Ng", "S77", "2019-03", "hunter2")] == [1, 1, 0, 0]


def test_records_are_kept_as_long_as_the_teacher_says(app, group, ava):
    quick, kept = (Class(each, None, account=None) for each in (TestClient(app), group.teacher))
    ok(group.teacher.post(f"{kept.path}/keep"))
    ok(group.teacher.patch(group.path, json={"keep_days": 30}))
    sweep(app.state.services.database, time() + 60)
    assert (quick.board()["kept"], ava.room()["stage"]) == (False, "playing")
    sweep(app.state.services.database, time() + 29 * DAY)
    assert (quick.teacher.get(quick.path).status_code, kept.board()["kept"]) == (404, True)
    assert (ava.room()["stage"], group.board()["total"]) == ("closed", 2)
    sweep(app.state.services.database, time() + 31 * DAY)
    assert (group.board()["total"], len(group.board()["pupils"])) == (0, 7)


def test_years_of_answers_are_all_counted_and_all_exported(app, group, monkeypatch):
    pupil, now = group.row("Cy Young")["id"], time()
    records = [
        Answer(
            str(n // 50),
            n,
            now - (n // 50) * 7 * DAY,
            "product",
            "working out",
            "7 8",
            n % 5 > 0,
            None,
            pupil_id=pupil,
        )
        for n in range(3_000)
    ]
    with app.state.services.database.write() as transaction:
        transaction.answers.add(records)
    page = f"/teach/{group.id}"
    report = group.teacher.get(f"{page}/report").text
    assert "2400 of 3000" in report
    assert report.count("40 of 50") == 60
    assert len(group.teacher.get(f"{page}/export.csv?sheet=answers").text.splitlines()) == 3_001
    monkeypatch.setattr("tallydeck.classroom.exports.MOST_IN_A_WORKBOOK", 2_999)
    book = load_workbook(BytesIO(group.teacher.get(f"{page}/export.xlsx").content))
    assert "CSV of answers has them all" in book["Answers"]["A2"].value
    assert book["Weeks"].max_row == 61
