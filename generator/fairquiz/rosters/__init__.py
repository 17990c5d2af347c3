"""Rosters, and who is who."""
