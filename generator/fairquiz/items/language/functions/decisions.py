"""Choosing a decision rule. The mathematics is the core's."""
