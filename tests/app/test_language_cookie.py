from http.cookies import SimpleCookie

NAME, DAY = "tallydeck_language", 24 * 3600


def language_cookie(reply):
    return SimpleCookie("\n".join(reply.headers.get_list("set-cookie"))).get(NAME)


def test_the_server_sets_the_choice_and_every_page_renews_it(client):
    chosen = language_cookie(client.put("/api/language", json={"language": "es"}))
    page = client.get("/", headers={"accept-language": "en"})
    assert 'lang="es"' in page.text.partition("<head>")[0]
    for cookie in (chosen, language_cookie(page)):
        assert (cookie.value, int(cookie["max-age"]), cookie["path"]) == ("es", 400 * DAY, "/")
    assert language_cookie(client.put("/api/language", json={"language": "en"})).value == "en"


def test_a_cookie_that_a_script_set_is_honoured_and_replaced_by_the_servers(client):
    page = client.get("/klondike", headers={"cookie": f"{NAME}=es"})
    assert 'lang="es"' in page.text.partition("<head>")[0]
    assert language_cookie(page).value == "es" and language_cookie(page)["httponly"]


def test_a_reply_that_may_come_late_does_not_bring_back_the_old_choice(client):
    for path in ("/api/statistics", "/static/css/base.css"):
        reply = client.get(path, headers={"cookie": f"{NAME}=es"})
        assert (reply.status_code, language_cookie(reply)) == (200, None)


def test_nothing_is_stored_but_a_choice_of_a_language_that_we_have(client):
    assert language_cookie(client.get("/", headers={"accept-language": "es"})) is None
    assert language_cookie(client.get("/", headers={"cookie": f"{NAME}=xx"})) is None
    refused = client.put("/api/language", json={"language": "xx"})
    assert (refused.status_code, language_cookie(refused)) == (422, None)
    assert "language" in refused.json()["message"]
