"""Each route of solo play, as a plain function that needs no web framework and no thread."""

from tallydeck.api import experiments, practice, profiles, rewards, solitaires, wars

ROUTES = [
    *wars.routes,
    *solitaires.routes,
    *profiles.routes,
    *practice.routes,
    *rewards.routes,
    *experiments.routes,
]
