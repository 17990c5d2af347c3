"""Reports as Moodle and Canvas write them, from an exported bank. No code is shared with fairquiz.

Moodle: summarise_response of multianswer and multichoice, Html2Text, escape_spreadsheet_formula.
Canvas: StudentAnalysis#to_csv and HtmlTextHelper. New Quizzes: as third parties report it.
"""

import csv
import html
import json
import re
from dataclasses import dataclass, field

import lxml.html
from lxml import etree

from lms.readers.moodle import ALTERNATIVE, KINDS, PART


@dataclass
class Box:
    """A response is typed text, or the list of the chosen options' positions."""

    kind: str
    options: list = field(default_factory=list)
    right: list = field(default_factory=list)


@dataclass
class Shown:
    id: str
    text: str
    boxes: list
    kind: str


def id_in(name):
    return name.split()[1]


def html2text(text):
    text = re.sub(r"<em>(.*?)</em>", r"_\1_", text)
    text = re.sub(r"<li>(.*?)</li>", "\t* \\1\n", text)
    text = re.sub(r"<td>(.*?)</td>", "\t\t\\1\n", text)
    text = re.sub(r'<img [^>]*alt="([^"]+)"[^>]*>', r"[\1]", text)
    text = re.sub(r"<p>(.*?)</p>", "\n\\1\n", text, flags=re.S)
    bold = r"<(strong|th)\b[^>]*>(.*?)</\1>"
    text = re.sub(bold, lambda m: html.escape(html.unescape(m[2]).upper()), text)
    return html.unescape(re.sub("<[^>]*>", "", text)).strip()


def moodle_bank(folder):
    def box(kind, answers):
        right = [n for n, (_, earns) in enumerate(answers) if earns]
        if kind in ("one", "many"):
            return Box(kind, [html2text(text) for text, _ in answers], right)
        return Box("text", right=answers[right[0]][0].split(":")[0].rstrip("*"))

    def part(_, name, body):
        answers = [
            (html.unescape(text).replace(r"\}", "}").replace(r"\#", "#"), sign == "=")
            for sign, _, text, _ in ALTERNATIVE.findall(body)
        ]
        return box(next(k for k, names in KINDS.items() if re.fullmatch(names, name)), answers)

    bank = []
    for node in etree.parse(folder / "moodle.xml").xpath("//question[@type!='category']"):
        stem, kind = node.findtext("questiontext/text"), node.get("type")
        if kind == "cloze":
            boxes, stem = [part(*each) for each in PART.findall(stem)], PART.sub("_____", stem)
        else:
            answers = [
                (a.findtext("text"), float(a.get("fraction")) > 0) for a in node.iter("answer")
            ]
            boxes = [box({"true": "one", "false": "many"}.get(node.findtext("single")), answers)]
        bank.append(Shown(id_in(node.findtext("name/text")), html2text(stem), boxes, kind))
    return bank


def moodle_cell(shown, responses, label="part {}: {}"):
    said = [
        "; ".join(box.options[n] for n in given) if box.options else given
        for box, given in zip(shown.boxes, responses, strict=True)
    ]
    if not any(said):
        return "-"
    if shown.kind == "cloze":
        return "; ".join(label.format(n, text) for n, text in enumerate(said, 1)).strip()
    return "'" * said[0].startswith(("=", "+", "-", "@")) + said[0]


MOODLE = {
    "en": "Last name,First name,ID number,Email address,Status,Started,Completed,Duration,"
    "Grade/10.00|Question {},Response {},Right answer {}",
    "ko": "성,이름,ID 번호,이메일 주소,상태,시작 일시,완료됨,소요시간,"
    "성적/10.00|질문 {},응답 {},정답 {}",
    "fr": "Nom de famille,Prénom,Institution,Adresse de courriel,État,Commencé le,Terminé,Durée,"
    "Note/10,00|Question {},Réponse {},Réponse correcte {}",
}


def moodle_row(id, asked, started="8 September 2026  10:00 AM", finished=True, name=("Lee", "Ann")):
    """`asked` has each question's text and cell."""
    state = ["Finished", started, started, "5 mins", "1.00"]
    state = state if finished else ["In progress", started, "-", "-", "-"]
    cells = [cell for text, given in asked for cell in (text, given, "the key")]
    return [*name, id, f"s{id}@example.org", *state, *cells]


def moodle_table(rows, language="en"):
    first, each = (re.split(r",(?!00)", half) for half in MOODLE[language].split("|"))
    count = (len(rows[0]) - len(first)) // 3
    return [first + [cell.format(n + 1) for n in range(count) for cell in each], *rows]


def strip_tags(text):
    text = re.sub(r"&#(\d+);", lambda m: chr(int(m[1])), re.sub(r"</?[^<>\n]*>?", "", text))
    return re.sub(r"&\w+;", "", text)


def canvas_bank(folder, zipped=False):
    """The zip gives an option of a question of its own as HTML only."""
    bank = []
    for group in json.loads((folder / "canvas-json.json").read_bytes())["quiz_groups"]:
        for body in group["questions"]:
            kind, boxes = body["question_type"], []
            for blank in dict.fromkeys(each.get("blank_id") for each in body["answers"]):
                own = [each for each in body["answers"] if each.get("blank_id") == blank]
                if kind.startswith("multiple"):
                    texts = [
                        strip_tags(a["answer_html"]) if zipped and not blank else a["answer_text"]
                        for a in own
                    ]
                    right = [n for n, each in enumerate(own) if each["answer_weight"]]
                    boxes.append(Box("many" if "answers" in kind else "one", texts, right))
                elif kind.startswith("numerical"):
                    middle = (own[0]["answer_range_start"] + own[0]["answer_range_end"]) / 2
                    boxes.append(Box("text", right=f"{middle:.4f}"))
                else:
                    boxes.append(Box("text", right=own[0]["answer_text"]))
            text = strip_tags(body["question_text"])
            bank.append(Shown(id_in(body["question_name"]), text, boxes, kind))
    return bank


def canvas_cell(shown, responses):
    said = []
    for box, given in zip(shown.boxes, responses, strict=True):
        said += [box.options[n] for n in given] if box.options else [given]
    if len(shown.boxes) > 1 or shown.boxes[0].kind == "many":
        said = [text.replace(",", r"\,") for text in said]
    cell = ",".join(said) if any(said) else ""
    return " ".join(lxml.html.fragment_fromstring(cell, create_parent=True).text_content().split())


def canvas_table(attempts):
    """An attempt is a student's number, its own number, and each question's text and cell."""
    texts = list(dict.fromkeys(text for _, _, asked in attempts for text, _ in asked))
    header = "name,id,sis_id,section,section_id,section_sis_id,submitted,attempt".split(",")  # noqa: SIM905
    header += [cell for n, text in enumerate(texts, 701) for cell in (f"{n}: {text}", "1.0")]
    rows = [[*header, "n correct", "n incorrect", "score"]]
    for id, number, asked in attempts:
        row = ["민수 김", f"9{id}", id, "S1", "3", "", f"2026-09-08 01:{number:02}:00 UTC", number]
        cells = dict(asked)
        for text in texts:
            row += [cells[text], "0.0"] if text in cells else ["", ""]
        rows.append([*row, 0, 0, "0.0"])
    return rows


def new_quiz_cell(shown, responses):
    return canvas_cell(shown, responses).replace(r"\,", ",")


def new_quiz_table(attempts):
    """Attempts are as for `canvas_table`. Each variant has its own columns."""
    texts = list(dict.fromkeys(text for _, _, asked in attempts for text, _ in asked))
    header = ["Name", "ID", "SISID", "SectionIDs", "SectionNames", "SectionSISIDs", "Submitted"]
    header += ["ElapsedTime", "Attempt"]
    for text in texts:
        header += ["ItemID", "ItemType", text, "EarnedPoints", "Status"]
    header += ["NumberOfCorrect", "NumberOfIncorrect", "NoResponse", "PointsPossible"]
    rows = [[*header, "OverallScore"]]
    for id, number, asked in attempts:
        row = [
            "Ann Lee",
            f"9{id}",
            id,
            "3",
            "S1",
            "",
            "2026-09-08 01:00:00 UTC",
            "00:05:00",
            number,
        ]
        cells = dict(asked)
        for item, text in enumerate(texts, 701):
            row += [item, "choice", cells[text], "0.0", "Graded"] if text in cells else [""] * 5
        rows.append([*row, 0, 0, 0, "6.0", "0.0"])
    return rows


def save(path, rows, delimiter=","):
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
    return path
