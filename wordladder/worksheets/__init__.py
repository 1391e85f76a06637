"""Puzzles onto paper."""
