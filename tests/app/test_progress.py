"""The parent's page, and the same view of known facts in Statistics and a teacher's reports."""

import re
from time import time

from sqlalchemy import event

from tallydeck.tutor.learner import Learner, facts_of
from tests.app.calls import ON_BOTH
from tests.app.people import add_player, easy_game, me, play_out
from tests.children import drilled, give, pointed, tried

SEVENS = facts_of("product", tables=[7])


def grids(page):
    return re.findall(r'<table class="facts">.*?</table>', page, re.DOTALL)


def record(app, answers, **owner):
    give(app.state.services.database, answers, **owner)


def test_every_child_is_shown_in_the_households_order_and_to_nobody_else(app, client, stranger):
    ann, ben = add_player(client, "<b>Ann"), add_player(client, "Ben", "cat")
    record(app, drilled(SEVENS[:4], days=5), profile_id=ann)
    record(app, drilled(SEVENS, days=5), profile_id=ben)
    page = client.get("/progress").text
    assert re.findall(r'-name">(.*)</h2>', page) == ["&lt;b&gt;Ann", "Ben", "Fox"]
    assert re.findall(r"(\d+) facts known by heart", page) == ["4", "10"]
    assert f'href="/practice?player={ann}"' in page and f'href="/collection?player={ben}"' in page
    assert re.findall(r'-name">(.*)</h2>', client.get(f"/progress?player={ben}").text) == ["Ben"]
    assert "Ben" not in stranger.get(f"/progress?player={ben}").text


def test_each_answer_is_replayed_once(app, client, monkeypatch):
    answers, seen = drilled(SEVENS, days=70), []
    record(app, answers, profile_id=me(client))
    monkeypatch.setattr(Learner, "observe", lambda _, answer: seen.append(answer.at))
    client.get("/progress")
    assert seen == [answer.at for answer in answers]


def test_after_many_answers_the_other_children_are_left_till_later(app, client, monkeypatch):
    monkeypatch.setattr("tallydeck.web.pages.progress.ANSWERS_AT_ONCE", 50)
    ann, _, cy = (add_player(client, name) for name in ("Ann", "Ben", "Cy"))
    for child in (ann, cy):
        record(app, drilled(SEVENS, days=5), profile_id=child)
    page = client.get("/progress").text
    assert re.findall(r'-name">(.*)</h2>', page) == ["Ann", "Cy", "Fox", "Ben"]
    assert (page.count("10 facts known by heart"), page.count("trend later")) == (1, 1)
    assert "10 facts known by heart" in client.get(f"/progress?player={cy}").text


def test_statistics_agree_with_the_parents_page_and_count_comparing_apart(app, client):
    answers = [*drilled(SEVENS, days=5), tried("division", (12, 7), time(), off_by=1)]
    answers += [pointed("product", "7*8;2*3", "1", time() + 1 + n) for n in range(7)]
    record(app, answers, profile_id=me(client))
    own, parents = client.get("/statistics").text, client.get("/progress").text
    assert grids(own) == grids(parents) and len(grids(own)) == 2
    assert all(words in own for words in ("10 facts known by heart", "50 of 50", "Comparing: 7 of"))


def test_nobody_gets_an_empty_panel(client):
    page = client.get("/statistics").text
    assert ("<section" in page, "Nothing to count yet" in page) == (False, True)
    assert "solitaire, and" not in client.get("/progress").text
    play_out(client, easy_game(client), "f")
    page = client.get("/statistics").text
    assert re.findall(r'<section class="box" id="(.*)"', page) == ["sir-tommy"]
    assert "Nothing to count yet" not in page
    page = client.get("/progress").text
    assert ("has played solitaire" in page, "headline" in page, grids(page)) == (True, False, [])


@ON_BOTH
def test_a_teacher_sees_what_a_pupil_knows_and_how_much_of_the_class_does(app, client, group):
    cy, dee = (group.row(name)["id"] for name in ("Cy Young", "Dee Dee"))
    record(app, drilled(SEVENS, days=12), pupil_id=cy)
    record(app, drilled(SEVENS[:1], days=12), pupil_id=dee)
    record(app, drilled(SEVENS, days=12), profile_id=me(client))
    report = f"/teach/{group.id}/report"
    own = group.teacher.get(f"{report}?pupil={cy}").text
    assert grids(own) == grids(client.get("/progress").text)
    assert "10 facts known by heart" in own and "1 week ago: 10 by heart" in own
    whole = group.teacher.get(report).text
    assert 'by-heart" title="7 × 1">2<' in whole and 'worked-out" title="7 × 8">1<' in whole
    record(app, [tried("product", (7, 8), time(), off_by=1)], pupil_id=cy)
    lesson = group.teacher.get(f"{report}?lesson=1").text
    assert 'title="7 × 8">0/\u200b1<' in lesson and "by heart" not in lesson


def test_a_class_report_asks_no_more_of_the_database_for_more_pupils(app, group):
    def queries():
        asked = []

        def note(_connection, _cursor, statement, *_rest):
            asked.append(statement)

        with app.state.services.database.read() as transaction:
            engine = transaction.connection.engine
        event.listen(engine, "before_cursor_execute", note)
        assert group.teacher.get(f"/teach/{group.id}/report").status_code == 200
        event.remove(engine, "before_cursor_execute", note)
        return sum("FROM answers" in statement for statement in asked)

    few = queries()
    group.paste("\n".join(f"Pupil{a}{b} Smith" for a in "abcdefghijklm" for b in "abcdefghijklmn"))
    assert (len(group.board()["pupils"]), queries()) == (189, few) and few
