"""Sheets that show each step of an explanation."""
