"""A thermograph, and its picture."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

Point = tuple[Fraction, Fraction]

WIDTH, HEIGHT, MARGIN = 420, 320, 48
COLOURS = "#1f5fbf", "#c0392b"


@dataclass(frozen=True, repr=False)
class Thermograph:
    """The two stops of a game as each move is taxed more. The tax is called the temperature.

    Each wall is a list of its corners, as (value, temperature), from temperature -1 upwards.
    Above its last corner, a wall is vertical.
    """

    left: list[Point]
    right: list[Point]

    def __repr__(self) -> str:
        left, right = (
            ", ".join(f"({value}, {temperature})" for value, temperature in wall)
            for wall in (self.left, self.right)
        )
        return f"Thermograph(left=[{left}], right=[{right}])"

    def svg(self) -> str:
        """The picture. As in the books, values grow to the left."""
        mean = self.left[-1][0]
        temperature = max(self.left[-1][1], self.right[-1][1])
        top = max(temperature, Fraction(0)) * 5 / 4 + Fraction(1, 2)
        high, low = self.left[0][0] + Fraction(1, 4), self.right[0][0] - Fraction(1, 4)

        def x(value: Fraction) -> float:
            return round(MARGIN + float((high - value) / (high - low)) * (WIDTH - 2 * MARGIN), 1)

        def y(tax: Fraction) -> float:
            return round(MARGIN / 2 + float((top - tax) / (top + 1)) * (HEIGHT - 1.5 * MARGIN), 1)

        def line(points: list[Point], colour: str, width: float) -> str:
            path = " ".join(f"{x(value)},{y(tax)}" for value, tax in points)
            return f'<polyline points="{path}" stroke="{colour}" stroke-width="{width}"/>'

        corners = [(mean, temperature), stop(self.left), stop(self.right), *self.left, *self.right]
        bottom = Fraction(-1)
        lines, labels = [], []
        for value in spaced([(x(value), value) for value, _ in corners], 36):
            lines.append(line([(value, bottom), (value, top)], "#ddd", 1))
            labels.append(text(x(value), y(bottom) + 16, "middle", value))
        for tax in spaced([(y(tax), tax) for _, tax in corners], 14):
            lines.append(line([(high, tax), (low, tax)], "#ddd" if tax else "#777", 1))
            labels.append(text(MARGIN - 6, y(tax) + 4, "end", tax))
        for wall, colour in zip((self.left, self.right), COLOURS):
            lines.append(line([*wall, (mean, temperature)], colour, 2.5))
        lines.append(line([(mean, temperature), (mean, top)], "#222", 2.5))
        caption = f"mean {mean}, temperature {temperature}"
        labels.append(text(WIDTH / 2, HEIGHT - 10, "middle", caption))
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" role="img">'
            f"<title>A thermograph with {caption}</title>"
            '<rect width="100%" height="100%" fill="#fff"/>'
            f'<g fill="none" stroke-linejoin="round">{"".join(lines)}</g>'
            f'<g font-family="sans-serif" font-size="12" fill="#222">{"".join(labels)}</g></svg>'
        )

    def _repr_svg_(self) -> str:
        return self.svg()


def stop(wall: list[Point]) -> Point:
    """Where the wall crosses temperature 0."""
    value, tax = [point for point in wall if point[1] <= 0][-1]
    above = next((point[0] for point in wall if point[1] > 0), value)
    return value - tax * ((above > value) - (above < value)), Fraction(0)


def text(x: float, y: float, anchor: str, content: object) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{content}</text>'


def spaced(marks: list[tuple[float, Fraction]], gap: float) -> list[Fraction]:
    """The marks on an axis, less each whose label would overlap an earlier one's."""
    kept: list[tuple[float, Fraction]] = []
    for place, mark in marks:
        if all(abs(place - other) >= gap for other, _ in kept):
            kept.append((place, mark))
    return [mark for _, mark in kept]
