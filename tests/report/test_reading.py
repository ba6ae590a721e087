"""Each form of the same five cases gives the same numbers, here and in the scikit-learn lines."""

import io
import zipfile

import pytest

from modeljudge.metrics import Confusion
from modeljudge.report import as_dict, judge_file

TRUTH = [1, 0, 1, 0, 1]
SCORES = [0.95, 0.55, 0.35, 0.15, 0.5]


def table(header="label,score", row="{y},{s}", labels="01", end="\n", mark="."):
    lines = [
        row.format(y=labels[y], s=str(s).replace(".", mark), n=n, percent=round(s * 100))
        for n, (y, s) in enumerate(zip(TRUTH, SCORES, strict=True))
    ]
    return end.join([header, *lines] if header else lines) + end


FRENCH = table("Vérité;Probabilité", "{y};{s}", ["FAUX", "VRAI"], "\r\n", ",")
FORMS = {
    "plain": table(),
    "no last newline": table().strip(),
    "old Mac lines": table(end="\r"),
    "doubled returns": table(end="\r\r\n"),
    "tabs and decimal commas": table("label\tscore", "{y}\t{s}", mark=","),
    "bars": table("label|score", "{y}|{s}"),
    "spaces": table("label score", "{y}  {s}"),
    "padding": table("label , score", "{y} , {s} "),
    "quoted decimal commas": table(row='"{y}","{s}"', mark=","),
    "French Excel": FRENCH.encode("cp1252"),
    "byte order mark": FRENCH.encode("utf-8-sig"),
    "UTF-16": FRENCH.replace(";", "\t").encode("utf-16"),
    "sep line": ("sep=;\r\n" + FRENCH).encode("utf-8-sig"),
    "title": "Results, March\nmodel,forest\n\n" + table(),
    "padded title": "Résultats;\n;\n" + FRENCH,
    "trailing separators": table("label,score,,", "{y},{s},,"),
    "trailing separator on rows only": table(row="{y},{s},"),
    "empty rows": table(row="{y},{s}\n,\n\n  "),
    "index column": table(",y_true,y_score", "{n},{y}.0,{s}"),
    "other columns": table("id,proba,credit_score,Actual", "{n},{s},700,{y}"),
    "text over two lines": table("label,mail,score", '{y},"Dear ""you"";\nhello, there",{s}'),
    "long text": table("label,mail,score", "{y}," + "x" * 140_000 + ",{s}"),
    "percentages": table(row="{y},{percent}\xa0%"),
    "exponents": table(row="{y},{percent}E-2"),
    "scores named prediction": table("target,prediction"),
    "caret": table('"","obs","pred","no","prob"', '"{n}","{y}","no",0,{s}', ["no", "yes"]),
    "vrai in a name": table("vrai_label,proba"),
    "predict_proba": table("y_val,proba_0,proba_1", "{y},0.1,{s}"),
    "tidymodels": table("truth,.pred_class,.pred_yes,.pred_no", "{y},no,{s},0.1", ["no", "yes"]),
    "minus one": table(labels=["-1", "+1"]),
    "booleans": table(labels=["False", "True"]),
    "oui and non": table(labels=["non", "oui"]).replace("oui", " OUI ", 1),
}


@pytest.mark.parametrize("form", FORMS)
def test_form(form, run_recipe):
    data = FORMS[form]
    report = run_recipe(data if isinstance(data, bytes) else data.encode())
    assert report.counts == Confusion(tp=2, fp=1, fn=1, tn=1)
    assert list(report.cases.scores) == SCORES


@pytest.mark.parametrize(
    ("text", "choices", "note"),
    [
        (table(None), {"truth": "1", "score": "2"}, "headless"),
        (table(None, "id{n},{y},{s}"), {"truth": "2", "score": "3"}, "headless"),
        (table(",0,1", "{n},{y},{s}"), {"truth": "0", "score": "1"}, None),
        (table("label,score,score", "{y},0,{s}"), {"score": "score (3)"}, None),
        (table("label,", "{y},{s}"), {"score": "2"}, None),
        ("a,b\n" + table("Malade,Modèle"), {"truth": "malade", "score": "MODELE"}, "title_skipped"),
        (table("y_true,y_pred,y_score", "{y},0,{s}"), {}, "labels_unused"),
        (table(labels=["None", "mild"]), {"positive": "MILD"}, None),
        (table(labels=["a\\", "it's \"b\"); x('"]), {"positive": "it's \"b\"); x('"}, None),
    ],
)
def test_chosen_columns(text, choices, note, run_recipe):
    report = run_recipe(text.encode(), "it's mine.csv", **choices)
    assert report.counts == Confusion(tp=2, fp=1, fn=1, tn=1)
    notes = [found["key"] for found in as_dict(report)["findings"] if not found["lesson"]]
    assert notes == ([note] if note else [])


@pytest.mark.parametrize(
    ("cells", "scores"),
    [
        (["1,250", "0,9"], [1.25, 0.9]),
        (["1,250", "0.9"], [1250, 0.9]),
        (["1.250,5", "−2"], [1250.5, -2]),
        (["1\u202f250,5", ",5"], [1250.5, 0.5]),
        (["57,1 %", "5%"], [0.571, 0.05]),
    ],
)
def test_the_whole_column_settles_how_numbers_are_written(cells, scores, run_recipe):
    report = run_recipe("label;score\n1;{}\n0;{}\n".format(*cells).encode(), threshold=scores[0])
    assert list(report.cases.scores) == scores


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize("filler", [0, 3000])
def test_accents_survive_wherever_they_first_appear(encoding, filler):
    text = "label;score\n" + "sain;0,1\n" * filler + "sain;0,2\nœdème €;0,9\n"
    assert judge_file(text.encode(encoding), positive="œdème €").counts.tp == 1


def test_predicted_labels_may_use_other_obvious_words(run_recipe):
    report = run_recipe(b"truth,predicted\nTrue,1\nTrue,0\nFalse,0\nFalse,0\n")
    assert (report.positive, report.counts) == ("True", Confusion(tp=1, fp=0, fn=1, tn=2))


def test_classes_merge_their_spellings_and_sort_as_numbers(run_recipe):
    report = run_recipe(b"truth,predicted\n10,10.0\n2,cat\nCat , CAT\n2,2\n")
    assert report.counts.labels == ("Cat", "2", "10")
    assert report.counts.rows == ((1, 0, 0), (1, 1, 0), (0, 0, 1))


def test_one_class_against_the_rest(run_recipe):
    report = run_recipe(b"truth,predicted\na,a\nb,c\nc,a\n", positive="a")
    assert report.counts == Confusion(tp=1, fp=1, fn=0, tn=1)


@pytest.mark.parametrize(
    ("positive", "output"), [(None, {"predicted": "pred"}), (2, {"score": "proba_2"})]
)
def test_a_score_for_each_class_is_never_taken_for_another_class(positive, output):
    data = b"label,pred,proba_0,proba_1,proba_2\n0,0,.8,.1,.1\n1,1,.1,.8,.1\n2,2,.1,.1,.8\n"
    report = judge_file(data + b"2,2,.2,.1,.7\n", positive=positive)
    assert as_dict(report)["columns"] == {"truth": "label", **output}


ROWS = [["Vérité", "Score"], *([bool(y), s] for y, s in zip(TRUTH, SCORES, strict=True))]


@pytest.mark.parametrize(
    ("sheets", "choices"),
    [
        ({"Data": ROWS}, {}),
        ({"Data": [["Title"], [], *([None, *row] for row in [*ROWS[:3], [], *ROWS[3:]])]}, {}),
        ({"Notes": [["Read", "me"]], "Empty": [], "Hidden": ROWS[:2], "Data": ROWS}, {}),
        ({"Train": ROWS[:2], "Data": ROWS}, {"sheet": "data"}),
    ],
)
def test_workbook(sheets, choices, workbook, run_recipe):
    report = run_recipe(workbook(**sheets), "book.xlsx", **choices)
    assert report.counts == Confusion(tp=2, fp=1, fn=1, tn=1)
    assert as_dict(report)["columns"] == {"sheet": "Data", "truth": "Vérité", "score": "Score"}


def test_workbook_with_saved_formulas_and_a_wrong_size(workbook):
    source = zipfile.ZipFile(io.BytesIO(workbook(Data=[*ROWS, [True, "=0.5+0.2"], ['=""']])))
    edited = io.BytesIO()
    with zipfile.ZipFile(edited, "w") as target:
        for name in source.namelist():
            xml = source.read(name).replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
            xml = xml.replace(b"0.2</f><v>", b"0.2</f><v>0.7").replace(b"A1:B8", b"A1:A2")
            target.writestr(name, xml.replace(b'<c r="A8"', b'<c r="A8" t="str"'))
    assert list(judge_file(edited.getvalue()).cases.scores) == [*SCORES, 0.7]
