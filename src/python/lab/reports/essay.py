"""Fills in a report's Jinja template from its results, and draws the figures that it asks for."""

import re
from itertools import count
from pathlib import Path

import jinja2

from dermatology import charts
from lab.reports.estimates import Estimate
from lab.reports.report import Report, Results, Rows

FIGURE_CELL = re.compile(r"[<≤≈+−-]?\s?\d.*|[–-]?")


def fixed(value: float, places: int = 1) -> str:
    """A number with thousands marked, such as `12,345.7`."""
    return f"{value:z,.{places}f}"


def interval(estimate: Estimate, places: int = 1, unit: str = "") -> str:
    """An estimate with its interval, such as `61.0% (55.2 to 66.8)`."""
    value, low, high = (fixed(end, places) for end in (estimate["value"], estimate["low"], estimate["high"]))
    return f"{value}{unit} ({low} to {high})"


def markdown_table(rows: Rows) -> str:
    """A table whose columns of numbers are set to the right."""
    header, *body = [[str(cell).replace("|", "\\|") for cell in row] for row in rows]
    rule = [
        "---:" if all(FIGURE_CELL.fullmatch(row[place]) for row in body) else "---"
        for place in range(len(header))
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *body))


def write(name: str, report: Report, results: Results, template: str, folder: Path) -> Path:
    """Write a report's Markdown and figures. The template sees each experiment under its name."""
    figure_numbers, table_numbers = count(1), count(1)

    def figure(key: str, caption: str) -> str:
        """Draw a figure, and give the Markdown that shows it."""
        draw, height = report.figures[key]
        link = f"figures/{name}/{key}.png"
        with charts.figure(folder / link, height) as blank:
            draw(blank, results)
        number = next(figure_numbers)
        return f"![Figure {number}]({link})\n\n*Figure {number}. {caption}*"

    def table(key: str, caption: str) -> str:
        """The Markdown of a table."""
        return f"{markdown_table(report.tables[key](results))}\n\n*Table {next(table_numbers)}. {caption}*"

    jinja = jinja2.Environment(undefined=jinja2.StrictUndefined, keep_trailing_newline=True)
    jinja.filters |= {"fixed": fixed, "interval": interval}
    text = jinja.from_string(template).render(results, figure=figure, table=table)
    path = folder / f"{name}.md"
    folder.mkdir(parents=True, exist_ok=True)
    note = f"<!-- Made by `python -m lab.reports`. Edit src/python/lab/reports/{name}/essay.md. -->\n"
    path.write_text(note + text, encoding="utf-8", newline="\n")
    return path
