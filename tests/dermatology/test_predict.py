"""`predict`, with real Weka."""

import csv
import json

import pytest
from python_calamine import CalamineWorkbook

from dermatology import cli, diagnosis, tree
from dermatology.engine import Dataset
from dermatology.schema import DISEASES, FINDINGS, NOTICE, STAGES, STATED

IDS = ["007", "=1+1", "Çağla-3", "<b>4</b>", "P5", "P6"]


def with_blanks(path, *blanks):
    """Save the first example patient once for each set of columns to leave blank."""
    values = STATED["examples"][0]["values"]
    rows = [["" if i in blank else value for i, value in enumerate(values)] for blank in blanks]
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([[finding.name for finding in FINDINGS], *rows])
    return path


def test_the_script_diagnoses_from_any_folder_and_leaves_nothing_behind(script, samples, tmp_path):
    """Java stays quiet, and Weka writes no folder in the user's home."""
    places = {"HOME": str(tmp_path), "TMPDIR": str(tmp_path), "WEKA_HOME": str(tmp_path / "wekafiles")}
    done = script("predict", samples / "with-ids.csv", "--json", cwd=tmp_path, **places)
    answers = json.loads(done.stdout)
    assert [answer["disease"] for answer in answers] == list(DISEASES)
    assert [answer["extra"]["Patient"] for answer in answers] == IDS
    assert all(0.9 < answer["probability"] <= 1 and not answer["disagree"] for answer in answers)
    assert answers[2]["path"] == ["melanin incontinence is present"]
    assert done.stderr == NOTICE + "\n"
    assert list(tmp_path.iterdir()) == []


def test_column_order_does_not_reach_weka(predict, samples):
    """Weka would match the columns by position."""
    assert predict(samples / "reordered.csv") == predict(samples / "clean.csv")


def test_missing_ages(predict, samples):
    """The diagnoses stand, and the gap is named."""
    answers = predict(samples / "missing-ages.csv")
    assert [(a["disease"], a["missing"]) for a in answers] == [(disease, ["age"]) for disease in DISEASES]


def test_without_a_biopsy_the_clinical_model_answers_and_says_so(records, samples, capsys):
    """The full tree would be right one time in three."""
    assert cli.main(["predict", str(samples / "no-biopsy.csv")]) == 0
    printed = capsys.readouterr().out
    headings = [line for line in printed.splitlines() if line.startswith("Line")]
    assert all(
        d in line and "clinical-only model" in line for d, line in zip(DISEASES, headings, strict=True)
    )
    assert printed.count(NOTICE) == 1


def test_each_patient_gets_its_own_stage_in_the_files_order(predict, tmp_path, monkeypatch):
    """Also across batches. A path ends where its finding is unrecorded."""
    monkeypatch.setattr(diagnosis, "BATCH", 2)
    biopsy = STAGES[0].needed
    answers = predict(with_blanks(tmp_path / "a.csv", biopsy, (), biopsy[:5], biopsy[:6], biopsy))
    assert [a["stage"] for a in answers] == ["clinical", "full", "full", "clinical", "clinical"]
    assert [a["line"] for a in answers] == [2, 3, 4, 5, 6]
    assert answers[2]["path"] == ["melanin incontinence is unrecorded, so both branches are weighed"]
    assert answers[0]["models"] == answers[3]["models"] == answers[4]["models"]


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)
def test_the_path_in_words_leads_where_weka_goes(records, stage):
    """For every shipped record."""
    trained = diagnosis.StageModels(stage)
    said = trained.models["j48"].probabilities(Dataset.of(records.values, stage.columns)).argmax(axis=1)
    ends = {path: leaf["disease"] for path, leaf in tree.leaves(trained.tree)}
    assert [ends[path] for path in tree.paths(trained.tree, records.values)] == [DISEASES[i] for i in said]


def test_disagreement_is_flagged(predict, tmp_path):
    """A trace of melanin incontinence sends the tree astray on an otherwise plain psoriasis."""
    values = list(STATED["examples"][0]["values"])
    values[STAGES[0].needed[0]] = 1
    (tmp_path / "a.csv").write_text(",".join(map(str, values)))
    (answer,) = predict(tmp_path / "a.csv")
    assert (answer["disease"], answer["models"]["j48"]["disease"]) == ("psoriasis", "lichen planus")
    assert answer["disagree"]


def test_ids_stay_text_in_a_workbook_and_a_csv(records, samples, tmp_path):
    """Neither holds a formula."""
    for name in ("out.xlsx", "out.csv"):
        assert cli.main(["predict", str(samples / "with-ids.csv"), "--out", str(tmp_path / name)]) == 0
    book = CalamineWorkbook.from_path(tmp_path / "out.xlsx")
    sheet = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert [(row[0], row[2]) for row in sheet[1:]] == list(zip(IDS, DISEASES, strict=True))
    rows = list(csv.reader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [row[0] for row in rows[1:4]] == ["007", "'=1+1", "Çağla-3"]


def test_an_id_cannot_drive_the_terminal(records, samples, tmp_path, capsys):
    """Control characters are shown escaped."""
    (tmp_path / "a.csv").write_bytes((samples / "with-ids.csv").read_bytes().replace(b"P5", b"P\x1b[2J"))
    assert cli.main(["predict", str(tmp_path / "a.csv")]) == 0
    assert "Patient P\\x1b[2J:" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("grade-out-of-range.csv", "line 3, column 4 (itching): '9' is not a whole number from 0 to 3"),
        ("short-row.csv", "line 3 has 20 values where 34 are needed"),
        ("nothing-recorded.csv", "line 2 has no findings"),
        ("absent.csv", "No such file"),
    ],
)
def test_bad_samples_are_refused(refusal, samples, name, cause):
    """With the file's name."""
    assert f"{name}: {cause}" in refusal("predict", samples / name)


def test_too_few_findings_are_refused(refusal, tmp_path):
    """A guess from three findings would look as sure as any other."""
    assert "line 2 has too few findings" in refusal("predict", with_blanks(tmp_path / "a.csv", range(3, 34)))


def test_no_file_is_written_over(refusal, tmp_path):
    """Least of all the patients' own."""
    path = with_blanks(tmp_path / "a.csv", ())
    before = path.read_bytes()
    assert "exists already" in refusal("predict", path, "--out", path)
    assert path.read_bytes() == before


def test_a_missing_package_gets_one_line(script, samples, tmp_path):
    """Without `site`, Python sees no installed package."""
    done = script("predict", samples / "clean.csv", cwd=tmp_path, python=["-S"], PYTHONPATH="")
    assert done.returncode == 2
    assert done.stderr == "error: numpy is not installed: run `pip install .` in the project\n"


def test_missing_java_gets_one_line(script, samples, tmp_path):
    """JPype's search of the system is made to find nothing."""
    (tmp_path / "sitecustomize.py").write_text(
        "import jpype._jvmfinder as finder\n"
        "def fail(self): raise finder.JVMNotFoundException()\n"
        "finder.JVMFinder.get_jvm_path = fail\n"
    )
    done = script("predict", samples / "clean.csv", cwd=tmp_path, PYTHONPATH=str(tmp_path))
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "install a JDK" in done.stderr


def test_a_terminal_without_accents_still_gets_its_answers(script, samples, tmp_path):
    """The letters that it lacks are shown escaped."""
    done = script("predict", samples / "with-ids.csv", cwd=tmp_path, PYTHONIOENCODING="ascii")
    assert "Patient \\xc7a\\u011fla-3: lichen planus" in done.stdout
