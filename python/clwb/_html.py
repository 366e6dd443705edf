# SPDX-License-Identifier: GPL-3.0-or-later
"""A result in a notebook. `clwb run --report` is a whole page with no chart, and sweep and tune have none."""

from html import escape

# A label, nanoseconds, and the failure to show in place of a time.
Bar = tuple[str, float, str]
MOST_BARS = 30


def card(headline: str, colour: str, details: list[str], svg: str) -> str:
    lines = "".join(f'<pre style="white-space:pre-wrap;margin:4px 0">{escape(line)}</pre>' for line in details)
    style = f"border-left:4px solid {colour};padding:2px 10px"
    return f'<div style="{style}"><div style="color:{colour}"><b>{escape(headline)}</b></div>{lines}{svg}</div>'


def chart(bars: list[Bar], rows: str, quantity: str) -> str:
    if not bars:
        return ""
    if len(bars) > MOST_BARS:
        rows, bars = f"{rows} (first {MOST_BARS} of {len(bars)})", bars[:MOST_BARS]
    most = max((time for _, time, failure in bars if not failure), default=0) or 1
    unit, scale = ("ms", 1e6) if most >= 1e6 else ("µs", 1e3)
    left = 16 + 8 * max(len(rows), *(len(label) for label, _, _ in bars))
    width, bottom = 360, 26 + 20 * len(bars)

    def text(x: float, y: float, words: str, anchor: str, fill: str = "currentColor") -> str:
        return f'<text x="{x:.0f}" y="{y}" text-anchor="{anchor}" fill="{fill}">{escape(words)}</text>'

    def number(time: float) -> str:
        return f"{float(f'{time / scale:.3g}'):g}"

    parts = [text(left - 8, 18, rows, "end"), text(left + width / 2, bottom + 36, f"{quantity} ({unit})", "middle")]
    for index, (label, time, failure) in enumerate(bars):
        y, length = 26 + 20 * index, 0 if failure else width * time / most
        parts.append(text(left - 8, y + 12, label, "end"))
        parts.append(f'<rect x="{left}" y="{y}" width="{length:.1f}" height="15" fill="#3b7dd8"/>')
        fill = "#d1242f" if failure else "currentColor"
        parts.append(text(left + length + 6, y + 12, failure or number(time), "start", fill))
    parts.append(f'<path d="M{left} 22V{bottom}h{width}" fill="none" stroke="gray"/>')
    parts += [text(left + width * share, bottom + 16, number(most * share), "middle") for share in (0, 0.5, 1)]
    size = f'width="{left + width + 70}" height="{bottom + 44}"'
    # currentColor follows a notebook's dark theme.
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="monospace" font-size="12">{"".join(parts)}</svg>'
    )
