"""/labs: the selection lab and the calibration lab. They hold nothing private."""

from flask import Blueprint


def pages() -> Blueprint:
    return Blueprint("labs", __name__, url_prefix="/labs")
