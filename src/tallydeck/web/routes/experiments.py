"""The live experiments of the Mathematics pages."""

from asyncio import wrap_future
from functools import partial
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from tallydeck.errors import require_one_of
from tallydeck.lab import Estimate
from tallydeck.lab.experiments import EXPERIMENTS, SECONDS_FOR_A_STEP, checked, step
from tallydeck.language import gettext
from tallydeck.web.routes.bodies import Body
from tallydeck.web.server.services import Visiting

router = APIRouter(include_in_schema=False)


class Step(Body):
    seed: int = Field(ge=0, le=10**9)
    counts: dict[Annotated[str, Field(max_length=7)], Annotated[int, Field(ge=1)]]


@router.post("/api/experiments/{name}")
async def take_step(visit: Visiting, name: str, body: Step) -> Estimate:
    require_one_of(gettext("the experiment"), name, EXPERIMENTS)
    experiment = EXPERIMENTS[name]
    job = partial(step, experiment, body.seed, checked(experiment, body.counts))
    runner, owner = visit.services.runner, visit.browser
    return await wrap_future(
        runner.submit(experiment.needs, owner, SECONDS_FOR_A_STEP, job, "experiment")
    )
