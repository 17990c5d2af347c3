"""The quizzes that are built here, each with its language."""

from support import WEEKS

READY = WEEKS
OWN = [(quiz, language) for quiz in ("odd", "kinds") for language in ("en", "ko")]
