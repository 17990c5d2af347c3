"""A quiz file's choice of the claims that can-all-three-hold offers."""

import json

import pytest

import fairquiz


def build(folder, language, parameters):
    quiz = folder / "quiz.yaml"
    question = {"item": "can-all-three-hold", "parameters": parameters}
    quiz.write_text(json.dumps({"questions": [question]}), encoding="utf-8")
    return fairquiz.build(quiz, students=1, formats=["json"], language=language, out=folder / "out")


# Pinning every parameter drops an item's requirements, so both ways are tried.
NUMBERS = [{}, {"sizes": "[100, 200]", "positives": "[20, 80]", "means": "none"}]


@pytest.mark.parametrize("numbers", NUMBERS)
@pytest.mark.parametrize("language", ["en", "ko"])
def test_an_unknown_claim_is_an_error_that_names_it(tmp_path, language, numbers):
    with pytest.raises(fairquiz.InputError, match="all_three"):
        build(tmp_path, language, numbers | {"claims": "['imperfect', 'same_mean', 'all_three']"})


@pytest.mark.parametrize("numbers", NUMBERS)
def test_every_known_claim_that_is_pinned_is_offered(tmp_path, numbers):
    claims = ["imperfect", "only_perfect", "same_mean", "higher_mean", "positive_only"]
    built = build(tmp_path, "en", numbers | {"claims": str(claims)})
    record = json.loads((built.folder / "quiz.json").read_text(encoding="utf-8"))
    offered = {option["value"] for option in record["questions"][0]["parts"][0]["options"]}
    assert offered >= {claim.replace("_", "-") for claim in claims}
