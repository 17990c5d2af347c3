"""Asking the teacher before a build sets issued papers aside, or where a file is ambiguous."""

from collections.abc import Mapping
from typing import TypeVar
from urllib.parse import urlencode

from flask import request

from fairquiz.messages import Message
from fairquiz.web.site import FieldError, said

T = TypeVar("T", bound=str)


def ask(question: Message) -> None:
    """Refuses the request. The page asks, and after a yes sends it again with `?agreed`."""
    if "agreed" not in request.args:
        raise FieldError(question, "consent")


def choose(name: str, question: Message, choices: Mapping[T, Message]) -> T:
    """The choice in the request. If it has none, the page asks, and sends it again with one."""
    if chosen := next((each for each in choices if each == request.args.get(name)), None):
        return chosen
    offered = {urlencode({name: each}): said(label) for each, label in choices.items()}
    raise FieldError(question, "consent", offered)
