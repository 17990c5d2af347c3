"""Auditing decisions. The mathematics is the core's."""
