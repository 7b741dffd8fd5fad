"""Short ways to be a household's players, and to read what is recorded of anybody."""

from sqlalchemy import or_, select

from tallydeck.store.schema import answers
from tests.app.calls import address, do, ok, open_solitaire
from tests.app.school import right_move


def me(client):
    return ok(client.get("/api/profiles"))["present"]["id"]


def names(client):
    household = ok(client.get("/api/profiles"))
    return household["present"]["name"], [each["name"] for each in household["profiles"]]


def add_player(client, name, picture="owl"):
    made = ok(client.post("/api/profiles", json={"name": name, "picture": picture}))
    return made["present"]["id"]


def become(client, profile):
    ok(client.patch(f"/api/profiles/{profile}", json={"present": True}))


def carry(profile, client, to):
    ok(to.post("/api/codes", json=ok(client.post(f"/api/profiles/{profile}/code"))))


def statistics(client):
    return ok(client.get("/api/statistics"))


def asked(client):
    return sum(record["asked"] for record in statistics(client)["wars"])


def record_of(app, person):
    """The stored answers of a profile or a pupil, the oldest first."""
    theirs = select(answers).where(
        or_(answers.c.profile_id == person, answers.c.pupil_id == person)
    )
    with app.state.services.database.read() as transaction:
        return transaction.connection.execute(theirs.order_by(answers.c.at, answers.c.place)).all()


def look(client, table):
    return ok(client.get(address(table)))


def take_turn(client, table):
    """In Addition War, the right move for one of this screen's seats, or else the computer's."""
    seen = look(client, table)
    if due := [seat for seat in seen["mine"] if seat in seen["view"]["to_act"]]:
        return do(client, seen, right_move(seen | {"mine": due}), seat=due[0])
    return do(client, seen, "computers")


def easy_game(client, suits="SHDC", **wanted):
    """Sir Tommy, with the cards in an order that wins by itself."""
    cards = " ".join(rank + suit for suit in suits for rank in "A23456789TJQK")
    return open_solitaire(client, "sir-tommy", cards=cards, **wanted)


def play_out(client, table, target):
    """Every card goes to this kind of pile, `f` or `w`, wherever one will take it."""
    while table["outcome"] == "playing":
        moves = sorted(table["view"]["moves"], key=lambda move: move["target"][0] != target)
        table = do(client, table, moves[0]["move"])
    return table
