"""Draw the coaches' calibration tables for the docs: `python -m benchmarks.calibration_plot`."""

from collections import defaultdict
from html import escape
from pathlib import Path

from benchmarks.solver_runs import recorded

SIDE, MARGIN, LEGEND = 280, 56, 18
COLOURS = ("#14634a", "#1f55b8", "#b8560f", "#8a35a8")
FEWEST = 100
"""A bin with fewer positions is left out."""

Curve = list[tuple[float, float]]


def curves(game: str) -> dict[str, Curve]:
    """For the first few sets of rules: each bin's stated chance, and the share won."""
    found = defaultdict(list)
    for row in recorded(f"{game}-calibration"):
        if int(row["positions"]) >= FEWEST:
            found[row["rules"]].append((float(row["mean_chance"]), float(row["won_share"])))
    return dict(list(found.items())[: len(COLOURS)])


def text(x: float, y: float, words: str, more: str = 'text-anchor="middle"') -> str:
    return f'<text x="{x:g}" y="{y:g}" {more}>{escape(words)}</text>'


def axes(title: str) -> list[str]:
    parts = [
        text(SIDE / 2, -12, title, 'text-anchor="middle" font-weight="700"'),
        text(SIDE / 2, SIDE + 34, "chance stated"),
        text(-SIDE / 2, -42, "games won", 'text-anchor="middle" transform="rotate(-90)"'),
        f'<path d="M0 {SIDE}L{SIDE} 0" stroke="#888" stroke-dasharray="4"/>',
    ]
    for percent in range(0, 101, 25):
        at = SIDE * percent / 100
        parts.append(f'<path d="M{at} 0V{SIDE}M0 {at}H{SIDE}" stroke="#ddd"/>')
        parts.append(text(at, SIDE + 16, f"{percent}%"))
        parts.append(text(-5, SIDE - at + 4, f"{percent}%", 'text-anchor="end"'))
    return parts


def panel(game: str, left: int) -> str:
    parts = axes(game.title())
    for n, (rules, curve) in enumerate(curves(game).items()):
        points = [(round(SIDE * stated, 1), round(SIDE * (1 - won), 1)) for stated, won in curve]
        line = " ".join(f"{x},{y}" for x, y in points)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{COLOURS[n]}"/>')
        parts += [f'<circle cx="{x}" cy="{y}" r="3" fill="{COLOURS[n]}"/>' for x, y in points]
        parts.append(text(0, SIDE + 56 + LEGEND * n, f"● {rules}", f'fill="{COLOURS[n]}"'))
    return "\n".join([f'<g transform="translate({left} 32)">', *parts, "</g>"])


def main() -> None:
    width, height = 2 * SIDE + 3 * MARGIN, SIDE + 84 + LEGEND * len(COLOURS)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="sans-serif" font-size="12">',
        "<title>Chances stated by the coaches, against games won</title>",
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        panel("calculation", MARGIN),
        panel("klondike", SIDE + 2 * MARGIN + 28),
        "</svg>\n",
    ]
    plot = Path(__file__).parents[1] / "docs/developers/calibration.svg"
    plot.write_text("\n".join(lines), "utf-8")


if __name__ == "__main__":
    main()
