"""Judging a Model: the course, its metrics and its command."""
