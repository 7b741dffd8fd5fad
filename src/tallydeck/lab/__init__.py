"""Studies over many deals: a figure, its uncertainty and a picture."""

from pathlib import Path
from typing import Any

from tallydeck.lab.estimates import Estimate

__all__ = ["Estimate", "study"]


def study(
    name: str,
    *,
    deals: int | None = None,
    seed: int = 1,
    jobs: int = 1,
    scheduler: str | None = None,
    out: str | Path | None = None,
    **options: Any,
) -> list[Estimate]:
    """Run one of the studies in `docs/developers/studies.md`, with an estimate for each arm."""
    from tallydeck.lab.running import run
    from tallydeck.lab.studies import Request

    return run(Request(name, options, deals, seed), jobs, scheduler, Path(out) if out else None)
