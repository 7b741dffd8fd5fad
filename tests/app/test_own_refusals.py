"""A solitaire may word a refusal itself, so that `errors` and `wording` need not know of it."""

import pickle

import pytest

from tallydeck import BetsyRoss, IllegalMove, explain
from tallydeck.errors import Reason
from tallydeck.language import gettext
from tallydeck.wording import the_rank
from tests.app.calls import open_solitaire, send


def refuse(*_):
    """The usual words for this reason need details that it does not give."""
    sentence = gettext("{the_rank} starts the +{step} pile.", the_rank=the_rank(12), step=3)
    raise IllegalMove(Reason.WRONG_RANK, sentence)


def test_the_sentence_is_explained_and_survives_another_process():
    with pytest.raises(IllegalMove) as caught:
        refuse()
    for refusal in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert explain(refusal) == "The Queen starts the +3 pile."
        assert refusal.reason == str(refusal) == "wrong_rank"


@pytest.mark.parametrize(
    ("language", "message"),
    [("en", "The Queen starts the +3 pile."), ("es", "La Reina empieza la base +3.")],
)
def test_a_reply_has_it_in_the_readers_language_and_has_no_new_field(
    client, monkeypatch, language, message
):
    table = open_solitaire(client, "betsy-ross", number=1)
    monkeypatch.setattr(BetsyRoss, "_after", refuse)
    client.headers["Accept-Language"] = language
    reply = send(client, table, "d")
    assert reply.status_code == 409
    assert reply.json() == {"code": "wrong_rank", "message": message}
