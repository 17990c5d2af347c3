"""The local pages: a thin layer over the Python API."""
