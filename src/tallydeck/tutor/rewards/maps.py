"""The maps, to which each day practised adds a landmark.

A map's id names its drawing in `web/static/art/maps/`, and a landmark's names a symbol there.
"""

from typing import NamedTuple

from tallydeck.language import N_


class Map(NamedTuple):
    id: str
    title: str
    landmarks: dict[str, str]  # the title of each, in the order of the path


_ISLAND = {
    "boat": N_("Sailing boat"),
    "sandcastle": N_("Sandcastle"),
    "palm": N_("Palm tree"),
    "tent": N_("Tent"),
    "lighthouse": N_("Lighthouse"),
    "campfire": N_("Campfire"),
    "sheep": N_("Sheep"),
    "cottage": N_("Cottage"),
    "orchard": N_("Apple tree"),
    "windmill": N_("Windmill"),
    "tractor": N_("Tractor"),
    "pond": N_("Duck pond"),
    "ices": N_("Ice-cream cart"),
    "circus": N_("Circus"),
    "wheel": N_("Big wheel"),
    "train": N_("Steam train"),
    "toadstool": N_("Toadstool house"),
    "well": N_("Wishing well"),
    "treehouse": N_("Tree house"),
    "waterfall": N_("Waterfall"),
    "fossil": N_("Dinosaur bones"),
    "crystals": N_("Crystal cave"),
    "treasure": N_("Treasure chest"),
    "volcano": N_("Volcano"),
    "balloon": N_("Hot-air balloon"),
    "snowman": N_("Snowman"),
    "igloo": N_("Igloo"),
    "observatory": N_("Observatory"),
    "castle": N_("Castle"),
    "launch": N_("Launch pad"),
}
_SPACE = {
    "rocket": N_("Rocket"),
    "satellite": N_("Satellite"),
    "moon": N_("The Moon"),
    "astronaut": N_("Astronaut"),
    "station": N_("Space station"),
    "sun": N_("The Sun"),
    "comet": N_("Comet"),
    "mars": N_("Mars"),
    "rover": N_("Rover"),
    "asteroids": N_("Asteroids"),
    "jupiter": N_("Jupiter"),
    "saturn": N_("Saturn"),
    "neptune": N_("Neptune"),
    "telescope": N_("Space telescope"),
    "saucer": N_("Flying saucer"),
    "alien": N_("Friendly alien"),
    "greenhouse": N_("Space garden"),
    "plough": N_("The Plough"),
    "doughnut": N_("Doughnut planet"),
    "robot": N_("Repair robot"),
    "jellyfish": N_("Star jellyfish"),
    "ice": N_("Ice planet"),
    "nursery": N_("Baby stars"),
    "lava": N_("Lava planet"),
    "galaxy": N_("Galaxy"),
    "cheese": N_("Cheese moon"),
    "ship": N_("Sky ship"),
    "city": N_("Star city"),
    "portal": N_("Wormhole"),
    "earth": N_("Planet Earth"),
}
MAPS = Map("island", N_("Tally Island"), _ISLAND), Map("space", N_("Outer space"), _SPACE)
LAST_DAY = 2 * sum(len(each.landmarks) for each in MAPS)
"""The path is walked twice. The second time, each day puts a flag on a landmark."""
