"""Each route of solo play, as a plain function that needs no web framework and no thread."""

from tallydeck.api import experiments, profiles, solitaires, wars

ROUTES = [*wars.routes, *solitaires.routes, *profiles.routes, *experiments.routes]
