"""Scoring scene graphs."""
