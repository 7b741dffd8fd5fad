"""What the guide teaches in a first game, by the kind of move that the coach advises."""

from tallydeck.coaches.advice import Advice
from tallydeck.language import N_, gettext

_OPENINGS = {
    "calculation": (
        N_(
            "Build all four foundations up to the King. They count on in 1s, 2s, 3s and 4s, "
            "and suits never matter. Drag the glowing card, or tap where it should go."
        )
    ),
    "sir-tommy": (
        N_(
            "Build four foundations from Ace to King, in any suits. Cards that do not fit yet "
            "wait on the waste piles. Drag the glowing card, or tap where it should go."
        )
    ),
    "betsy-ross": (
        N_(
            "Build all four foundations up to the King. They count on in 1s, 2s, 3s and 4s, "
            "and suits never matter. Tap the stock to turn a card."
        )
    ),
    "klondike": (
        N_(
            "Get every card on to the four foundations, Ace to King in each suit. Drag the "
            "glowing card, or just tap it."
        )
    ),
}
_LESSONS = {
    "calculation": {
        "fits": (
            N_(
                "This game is “Play it if it fits”, so it must go up. In “Free choice” you "
                "could park it for another foundation."
            )
        ),
        "wraps": N_(
            "Jack is 11, Queen 12 and King 13. Past 13, take 13 away, like hours on a clock."
        ),
        "from-waste": N_("The top card of a waste pile can go up at any time, but nowhere else."),
        "empty": N_("A card that fits no foundation waits on a waste pile. You choose which."),
        "in-order": N_(
            "The last card parked is the first to leave, so stack them in reverse order."
        ),
        "king": N_("Every foundation ends on a King, so a card under a King waits a long time."),
        "no-good-place": N_("Sometimes every choice blocks something. Keep the damage small."),
        "stuck": N_("Undo a few moves and park differently, or start the guide again."),
    },
    "klondike": {
        "ace": N_("An Ace starts a foundation. Always play one at once."),
        "home": N_("Each foundation builds up by one, all in one suit."),
        "turn-up": N_(
            "Piles build down by one, red on black and black on red. A run moves together."
        ),
        "gap": N_("Only a King can fill an empty space."),
        "turn": N_("When nothing on the table helps, look for a card in the stock."),
        "turn-over": N_("When the stock is empty, tap its place to go through the cards again."),
        "from-waste": N_(
            "The top card of the waste plays like any other: one lower, other colour."
        ),
        "make-way": N_("Some moves are worth making only for the move that they allow."),
        "stuck": N_("Undo a few moves and try another way, or start the guide again."),
    },
}
_LESSONS["klondike"]["far-off"] = _LESSONS["klondike"]["stuck"]
_LESSONS["sir-tommy"] = _LESSONS["calculation"] | {
    "fits": N_("Each foundation takes the next rank up.")
}
_LESSONS["betsy-ross"] = _LESSONS["calculation"] | {
    "fits": N_("Only the top card of the waste can be played. Playing it shows any card beneath."),
    "turn": N_("A card that does not fit stays in the waste, under the next one."),
    "turn-over": N_("You go through the cards three times in all, always in the same order."),
    "stuck": N_("Undo a few moves and choose differently, or start the guide again."),
}


def lesson(game: str, advice: Advice, moves: int) -> str:
    return gettext(_LESSONS[game].get(advice.topic, "") if moves else _OPENINGS[game])
