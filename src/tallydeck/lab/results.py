"""A finished study as CSV, JSON and a plot."""

import csv
import json
from dataclasses import asdict
from fractions import Fraction
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from tallydeck.errors import bad_input
from tallydeck.lab.estimates import NO, UNKNOWN, YES, Estimate, settled_bounds
from tallydeck.lab.studies import STUDIES, Request

_COLUMNS = ("study", "arm", "deals", "estimate", "low", "high", "exact")
_GREEN, _GOLD = "#14684f", "#c98a00"


def write(folder: Path, request: Request, found: list[Estimate]) -> None:
    options = {key: value for key, value in request.options.items() if value is not None}
    arms, stem = list(map(asdict, found)), folder / request.name
    try:
        whole = {"study": request.name, "seed": request.seed, "options": options, "arms": arms}
        stem.with_suffix(".json").write_text(json.dumps(whole, indent=1) + "\n", "utf-8")
        with stem.with_suffix(".csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([_COLUMNS, *([arm[c] for c in _COLUMNS] for arm in arms)])
        _plot(request.name, found).savefig(stem.with_suffix(".png"), dpi=120)
    except OSError as error:
        raise bad_input(
            "cannot write {filename}: {cause}", filename=error.filename, cause=error.strerror
        ) from None


def _plot(name: str, found: list[Estimate]) -> Figure:
    shares = found[0].counts.keys() <= {YES, NO, UNKNOWN}
    if not shares and (len(found) == 1 or found[0].exact):
        columns = min(3, len(found))
        rows = -(-len(found) // columns)
        figure = Figure((9, 2 + 1.7 * rows), layout="constrained")
        for place, each in enumerate(found, 1):
            _histogram(figure.add_subplot(rows, columns, place), each)
    else:
        figure = Figure((9, 1.4 + 0.32 * len(found)), layout="constrained")
        _intervals(axes := figure.add_subplot(), found, shares)
        if name == "patience-growth":
            axes.axvline(2, color=_GOLD)
    figure.suptitle(STUDIES[name].question)
    return figure


def _intervals(axes: Axes, found: list[Estimate], shares: bool) -> None:
    """Unknown deals are a hatched bar of their own, after those that were won."""
    bounds = [settled_bounds(e.counts) if shares else (e.estimate, e.estimate) for e in found]
    arms, values = [each.arm for each in found], [least for least, _ in bounds]
    unknown = [most - least for least, most in bounds]
    reach: Any = [
        [max(0, value - each.low) for value, each in zip(values, found, strict=True)],
        [max(0, each.high - value) for value, each in zip(values, found, strict=True)],
    ]
    axes.barh(arms, unknown, left=values, fill=False, hatch="///", edgecolor=_GREEN, linewidth=0)
    axes.barh(arms, values, xerr=reach, color=_GREEN, ecolor=_GOLD, capsize=3)
    for place, each in enumerate(found):
        label = f"{values[place]:.2%}" if shares else f"{values[place]:.4g}"
        label += f", and {unknown[place]:.2%} unknown" if unknown[place] else ""
        axes.annotate(f" {label}", (each.high, place), va="center")
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    sampled = [each.deals for each in found if not each.exact]
    axes.set_xlabel(f"{sampled[0]:,} deals, with 95% intervals" if sampled else "counted exactly")
    if shares:
        axes.xaxis.set_major_formatter(PercentFormatter(1))


def _histogram(axes: Axes, found: Estimate) -> None:
    values = [float(Fraction(value)) for value in found.counts]
    low, high = min(values), max(values)
    bins: Any = 50
    if all(value.is_integer() for value in values) and high - low <= 100:
        bins = [edge - 0.5 for edge in range(int(low), int(high) + 2)]
    axes.hist(values, bins, weights=[n / found.deals for n in found.counts.values()], color=_GREEN)
    axes.axvline(found.estimate, color=_GOLD)
    axes.set_title(f"{found.arm}: mean {found.estimate:.4g}", fontsize=10)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
