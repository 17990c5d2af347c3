"""Every sentence that a user sees is in the wording files, in English and in Korean."""

import ast
import re
from string import Formatter

import pytest
import yaml

from support import ROOT

WORDING = ROOT / "templates/wording"
SOURCES = sorted((ROOT / "generator/fairquiz").rglob("*.py"))
FILES = sorted(path.relative_to(WORDING / "en") for path in (WORDING / "en").rglob("*.yaml"))
# Two words in a row, of which one is among the commonest, or a capital and two more words.
SMALL = (
    "the|a|an|is|are|was|be|of|to|in|on|for|with|and|or|not|no|has|have|cannot|must|this|that|it"
)
SENTENCE = re.compile(rf"\b({SMALL}) [a-z]{{2}}|[a-z]{{2}} ({SMALL})\b|\b[A-Z][a-z]+ [a-z]+ [a-z]+")
NOT_SHOWN = "# not shown"
"""On a string's first line, or the one above: it is a pattern, or a file format's own text."""


def entries(language, name):
    def flat(value, key):
        if not isinstance(value, dict):
            return {key: value}
        return {k: v for name, each in value.items() for k, v in flat(each, (*key, name)).items()}

    return flat(yaml.load((WORDING / language / name).read_bytes(), yaml.CBaseLoader), ())


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


def by_entry(texts):
    """An entry's texts, without the singular, which Korean does not need."""
    plain = {key[:-1] if key[-1] == "text" else key: text for key, text in texts.items()}
    return {key: text for key, text in plain.items() if key[-1] != "one" or len(key) == 1}


@pytest.mark.parametrize("name", [each for each in FILES if each.parent.name], ids=str)
def test_every_message_has_its_korean_with_the_same_fields(name):
    english, korean = (by_entry(entries(language, name)) for language in ("en", "ko"))
    assert english.keys() == korean.keys()
    for key, text in english.items():
        assert fields(text) == fields(korean[key]), key
        if SENTENCE.search(re.sub(r"\{.*?\}", "", text)):
            assert re.search("[가-힣]", korean[key]), key


@pytest.mark.parametrize("name", [each for each in FILES if not each.parent.name], ids=str)
def test_every_phrase_has_its_korean(name):
    assert entries("en", name).keys() - entries("ko", name).keys() == set()


@pytest.mark.parametrize("name", [each for each in FILES if each.parent.name], ids=str)
def test_only_the_command_line_names_its_options(name):
    if name.stem.startswith("cli"):
        pytest.skip("the command line's own messages")
    for language in ("en", "ko"):
        for key, text in entries(language, name).items():
            assert key[-1] == "command" or not re.search(r"(?<![\w-])--[a-z]", text), key


def strings(tree):
    """Each string that is no docstring, with a word in place of each field of an f-string."""
    skipped = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            skipped.update(map(id, node.values))
            yield (
                node,
                "".join(v.value if isinstance(v, ast.Constant) else "xx" for v in node.values),
            )
        elif isinstance(getattr(node, "value", None), str) and id(node) not in skipped:
            yield node, node.value


def message_keys():
    files = (name for name in FILES if name.parent.name)
    return {f"{name.stem}.{key[0]}" for name in files for key in entries("en", name)}


def sentences_in(source, keys):
    lines = ["", *source.splitlines()]
    return [
        f"{node.lineno}: {text[:70]}"
        for node, text in strings(ast.parse(source))
        if SENTENCE.search(text)
        and not any(re.fullmatch(re.escape(text).replace("xx", ".*"), key) for key in keys)
        and NOT_SHOWN not in lines[node.lineno] + lines[node.lineno - 1]
    ]


@pytest.fixture(scope="module")
def keys():
    phrases = {part for name in FILES for key in entries("en", name) for part in key}
    return phrases | message_keys()


def test_no_sentence_is_written_in_the_code(keys):
    found = [
        f"{path.relative_to(ROOT)}:{each}"
        for path in SOURCES
        for each in sentences_in(path.read_text("utf-8"), keys)
    ]
    assert not found, "\n".join(found)


def test_a_sentence_in_the_code_is_found(keys):
    source = '"""A docstring of the file."""\nfail(f"{n} is too long")\nsay("Wrote some files")'
    assert len(sentences_in(source, keys)) == 2


def test_every_message_in_the_code_is_worded_and_gets_its_fields():
    english = {name.stem: entries("en", name) for name in FILES if name.parent.name}
    faults = []
    for path in SOURCES:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if not (isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Message"):
                continue
            given = {each.arg for each in node.keywords}
            if isinstance(node.args[0], ast.Constant) and node.args[0].value:
                area, _, name = node.args[0].value.partition(".")
                texts = [text for key, text in english.get(area, {}).items() if key[0] == name]
                needed = {field for text in texts for field in fields(text)}
                if not texts or (None not in given and needed - given):
                    faults.append(f"{path.name}:{node.lineno}")
    assert faults == []
