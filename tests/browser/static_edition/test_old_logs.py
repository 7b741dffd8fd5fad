"""Games whose logs were saved before Python started."""

import json
from time import time

from tests.browser.editions import at_the_static_site
from tests.browser.players import call
from tests.browser.static_edition.test_updates import STORE
from tests.store.families import Family
from tests.store.keyed import Host
from tests.store.past_games import add_past_games

KEYS = """(name) => new Promise((resolve) => {
  indexedDB.open(name).onsuccess = ({target: {result}}) => {
    const keys = result.transaction("entries").objectStore("entries").getAllKeys();
    keys.onsuccess = () => resolve(keys.result);
  };
})"""


def test_they_are_played_on_copied_and_deleted_whole(device, host):
    saved, database = Host(), f"tallydeck {host.path}/"
    family = Family(saved.open(), "this browser")
    add_past_games(family.store, fox := family.id_of("Fox"), 12, time())
    add_past_games(family.store, ann := family.add("Ann"), 6, time())
    family.open_war("Ann")
    family.answer(2)
    war_round = family.war().view.round
    saved.save(family.store)
    page = device().new_page()
    page.goto(f"{host.url}/nothing")
    page.evaluate(STORE, [database, saved.entries])
    at_the_static_site(page, host)
    page.goto("/games")

    with family.store.read() as transaction:
        [game] = transaction.games.latest(ann, "calculation")
        [war] = transaction.players.latest(ann)
    table = call(page, "POST", f"/api/solitaires/{game.id}/commands", {"id": "a", "action": "undo"})
    assert table["version"] == game.length + 1
    stop = {"id": "b", "action": "stop", "round": war_round}
    stopped = call(page, "POST", f"/api/wars/{war.game.id}/commands", stop)
    assert stopped["version"] == war.game.length + 1

    call(page, "DELETE", f"/api/profiles/{ann}")
    family.households.remove(family.browser, ann)
    saved.save(family.store)
    assert set(page.evaluate(KEYS, database)) == {"revision", *saved.entries}
    assert call(page, "GET", "/api/copy")["games"] == json.loads(family.save())["games"]
    assert call(page, "GET", "/api/profiles")["present"]["id"] == fox
