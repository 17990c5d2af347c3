"""A Moodle activity backup, as Moodle restores it: rows that refer to each other by id."""

import hashlib
import json
import re
import zipfile
from functools import cache

from lxml import etree

from lms.readers import moodle
from lms.readers.shape import BOX, Pool, Question

REQUIRED = {"files.xml", "roles.xml", "groups.xml", "scales.xml", "outcomes.xml", "questions.xml"}
IN_ACTIVITY = {"quiz.xml", "module.xml", "grades.xml", "roles.xml", "inforef.xml"}


class Backup:
    def __init__(self, path):
        with zipfile.ZipFile(path) as package:
            self.files = {name: package.read(name) for name in package.namelist()}
        self.xml = cache(lambda name: etree.fromstring(self.files[name]))
        information = self.xml("moodle_backup.xml").find("information")
        assert information.findtext("details/detail/type") == "activity"
        [self.folder] = information.xpath("contents/activities/activity/directory/text()")
        settings = {s.findtext("name"): s.findtext("value") for s in information.iter("setting")}
        included = f"{self.folder.split('/')[1]}_included"
        assert settings["activities"] == settings["files"] == settings[included] == "1"
        assert settings["users"] == "0"
        for name in (*REQUIRED, *(f"{self.folder}/{each}" for each in IN_ACTIVITY)):
            assert self.xml(name) is not None
        self.context = self.activity("quiz").get("contextid")
        self.quiz = self.activity("quiz").find("quiz")
        bank = self.xml("questions.xml")
        self.categories = by_id(bank.iter("question_category"))
        self.questions = by_id(bank.xpath("//questions/question"))
        for rows in ("question_bank_entries/question_bank_entry", "answers/answer"):
            by_id(bank.xpath(f"//{rows}"))
        # Only the categories that the activity refers to are restored.
        assert set(self.activity("inforef").xpath("//id/text()")) == set(self.categories)
        assert {each.findtext("contextid") for each in self.categories.values()} == {self.context}
        assert [each.findtext("parent") for each in self.categories.values()].count("0") == 1

    def activity(self, name):
        return self.xml(f"{self.folder}/{name}.xml")

    def pools(self):
        slots = self.quiz.findall("question_instances/question_instance")
        assert [int(slot.findtext("slot")) for slot in slots] == [*range(1, len(slots) + 1)]
        pools = [self.pool(slot) for slot in slots]
        assert abs(sum(p.points for p in pools) - float(self.quiz.findtext("sumgrades"))) < 1e-4
        return pools

    def pool(self, slot):
        reference = slot.find("question_set_reference")
        assert reference.findtext("questionscontextid") == self.context
        [id] = json.loads(reference.findtext("filtercondition"))["filter"]["category"]["values"]
        category = self.categories[str(id)]
        drawn = category.xpath(".//question_versions[status='ready']/questions/question[parent=0]")
        name = f"{self.categories[category.findtext('parent')].findtext('name')}\n"
        questions = [self.question(node) for node in drawn]
        return Pool(name + category.findtext("name"), questions, 1, float(slot.findtext("maxmark")))

    def question(self, node):
        text = restored(node.findtext("questiontext"))
        if node.findtext("qtype") == "multianswer":
            ids = node.findtext("plugin_qtype_multianswer_question/multianswer/sequence").split(",")
            assert re.findall(r"\{#(\d+)\}", text) == [str(n + 1) for n in range(len(ids))]
            parts = [self.questions[id] for id in ids]
            assert {part.findtext("parent") for part in parts} == {node.get("id")}
            inputs, text = [*map(cloze_input, parts)], re.sub(r"\{#\d+\}", BOX, text)
        else:
            inputs = [own_input(node)]
        solution = moodle.filtered(restored(node.findtext("generalfeedback")))
        points = float(node.findtext("defaultmark"))
        return Question(node.findtext("name"), moodle.filtered(text), inputs, solution, points)

    def images(self, question, area):
        """The bytes of each file that a question's text or solution can show, by its address."""
        found = {}
        for file in self.xml("files.xml"):
            place = [file.findtext(tag) for tag in ("contextid", "component", "filearea", "itemid")]
            name, digest = file.findtext("filename"), file.findtext("contenthash")
            if place == [self.context, "question", area, question.get("id")] and name != ".":
                data = found[f"@@PLUGINFILE@@/{name}"] = self.files[f"files/{digest[:2]}/{digest}"]
                assert hashlib.sha1(data).hexdigest() == digest
                assert len(data) == int(file.findtext("filesize"))
        return found


def read(path):
    return Backup(path).pools()


def by_id(nodes):
    nodes = list(nodes)
    found = {node.get("id"): node for node in nodes}
    assert len(found) == len(nodes), "an id is used twice"
    return found


def restored(text):
    assert not re.search(r"\$@[A-Z]+[^@]*@\$", text), "restoring replaces this"
    return text


def own_input(node, **more):
    kind = node.findtext("qtype")
    data = node.find(f"plugin_qtype_{kind}_question")
    margins = {r.findtext("answer"): r.findtext("tolerance") for r in data.iter("numerical_record")}
    answers = []
    for answer in data.findall("answers/answer"):
        text = restored(answer.findtext("answertext"))
        if kind == "numerical":
            text += f":{margins[answer.get('id')]}"
        feedback = restored(answer.findtext("feedback"))
        answers.append((text, float(answer.findtext("fraction")), feedback))
    if kind == "multichoice":
        assert data.findtext("multichoice/shuffleanswers") == "0"
        single = data.findtext("multichoice/single") == "1"
        return moodle.choice("one" if single else "many", answers, **more)
    assert kind == "numerical" or data.findtext("shortanswer/usecase") == "0"
    return moodle.box({"numerical": "number", "shortanswer": "text"}[kind], answers, **more)


def cloze_input(node):
    """Moodle marks by a part's rows, and makes them anew from its text if the teacher edits it."""
    box = own_input(node, weight=round(float(node.findtext("defaultmark"))))
    [written] = moodle.PART.findall(node.findtext("questiontext"))
    edited = moodle.part(*written)
    for name in ("kind", "weight", "options", "accepted"):
        assert getattr(box, name) == getattr(edited, name)
    if not box.options:
        box.width = max(len(text) for text in node.xpath(".//answertext/text()"))
    elif node.findtext(".//multichoice/layout") == "0":
        assert written[1] == "MULTICHOICE", "only this is a drop-down list"
    return box
