"""The frame that turns experiments into reports, on a toy report and on every real one."""

import json
import re
import sys
from pathlib import Path

import jinja2
import pytest

from dermatology import charts
from lab.reports import NAMES, estimates, pdf
from lab.reports import __main__ as command

ROOT = Path(__file__).resolve().parents[2]
TOY = """
from dermatology import charts
from lab.reports import estimates
from lab.reports.report import Report, Unavailable

def coins(run):
    return estimates.score([run.seed, run.size(99, 9)])

def outside(run):
    if run.quick:
        raise Unavailable("it is shut")
    return 1234.56

REPORT = Report(
    experiments={"coins": coins, "outside": outside},
    tables={"t": lambda results: [["a|b", "n"], ["tosses", results["coins"]["n"]]]},
    figures={"f": (lambda figure, results: charts.band(figure.subplots(), [1], [results["coins"]]), 1)},
)
"""
ESSAY = """# Toy
Heads: {{ coins | interval(0, "%") }}, and {{ outside | fixed }}.

{{ table("t", "Tosses.") }}

{{ figure("f", "Heads.") }}
"""


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """A folder in which the only report is the toy."""
    package = tmp_path / "toy"
    package.mkdir()
    (package / "__init__.py").write_text(TOY)
    (package / "essay.md").write_text(ESSAY)
    monkeypatch.setattr("lab.reports.__path__", [*sys.modules["lab.reports"].__path__, str(tmp_path)])
    monkeypatch.setattr(command, "NAMES", ["toy"])
    monkeypatch.chdir(tmp_path)
    yield tmp_path
    sys.modules.pop("lab.reports.toy", None)


def test_a_run_stores_results_and_draws_from_them(toy):
    """And a redraw follows the stored file, without running anything."""
    assert command.main(["--pdf"]) == 0
    path = toy / "report/results/toy/coins.json"
    stored = json.loads(path.read_text())
    assert (stored["version"], stored["seed"], stored["results"]["n"]) == (1, 1, 100)
    text = (toy / "report/toy.md").read_text()
    assert "Heads: 99% (96 to 100), and 1,234.6." in text
    assert "| a\\|b | n |\n| --- | ---: |\n| tosses | 100 |\n\n*Table 1. Tosses.*" in text
    assert (toy / "report/figures/toy/f.png").is_file()
    assert (toy / "report/toy.pdf").read_bytes().startswith(b"%PDF")
    stored["results"]["value"] = 42
    path.write_text(json.dumps(stored))
    assert command.main(["--redraw"]) == 0
    assert "Heads: 42%" in (toy / "report/toy.md").read_text()


def test_quick_mode_leaves_the_full_results_alone(toy):
    """An experiment that cannot run falls back on them."""
    command.main([])
    before = {path: path.read_bytes() for path in (toy / "report").rglob("*.*")}
    assert command.main(["--quick"]) == 0
    assert re.search(r"Heads: 90% .* 1,234.6", (toy / "target/report/toy.md").read_text())
    with pytest.raises(SystemExit):
        command.main(["--quick", "--out", "report"])
    assert {path: path.read_bytes() for path in (toy / "report").rglob("*.*")} == before


def test_results_that_are_absent_or_of_another_version_are_named(toy, capsys):
    """`--only` runs one experiment."""
    assert command.main(["--only", "coins"]) == 2
    assert "outside.json" in capsys.readouterr().err
    (toy / "report/results/toy/coins.json").write_text('{"version": 2}')
    assert command.main(["--redraw"]) == 2
    assert "coins.json has version 2" in capsys.readouterr().err


def test_a_number_that_was_never_measured_is_an_error(toy):
    """Not a blank in the prose."""
    (toy / "toy/essay.md").write_text("{{ coins.tails }}")
    with pytest.raises(jinja2.UndefinedError):
        command.main([])


def test_the_pdf_takes_any_text_and_refuses_what_it_would_drop(tmp_path):
    """Typst's own markup characters stay text."""
    with charts.figure(tmp_path / "a.png", 1):
        pass
    page = tmp_path / "page.md"
    page.write_text(
        '# $x #y\n\n@a "b" \\\\ [c] // d `e` **f** *g* [h](https://example.org)  \ni\n\n- j\n  1. k\n\n'
        "> l\n\n---\n\n```python\nm = 1\n```\n\n| n |\n|--:|\n| **1** |\n\n![o](a.png)\n"
    )
    assert pdf.write(page).stat().st_size > 5000
    page.write_text("<div>p</div>")
    with pytest.raises(ValueError, match="html_block"):
        pdf.write(page)


def test_the_interval_of_a_mean():
    """The standard error here is 1."""
    assert estimates.mean([4, 6]) == pytest.approx({"value": 5, "low": 3.04, "high": 6.96, "n": 2}, abs=1e-3)


@pytest.mark.parametrize("name", NAMES)
def test_each_report_says_what_its_stored_results_say(name, tmp_path, monkeypatch):
    """The committed Markdown is the essay filled in from full runs, and it makes a PDF."""
    monkeypatch.chdir(ROOT)
    assert command.main([name, "--redraw", "--pdf", "--out", str(tmp_path)]) == 0
    assert (tmp_path / f"{name}.md").read_bytes() == Path(f"report/{name}.md").read_bytes()
    drawn, kept = ({p.name for p in (top / "figures" / name).glob("*")} for top in (tmp_path, Path("report")))
    assert drawn == kept
    assert not any(json.loads(path.read_text())["quick"] for path in Path("report/results", name).iterdir())
