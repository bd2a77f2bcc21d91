"""Clips, stills, reports and data sets that name no patient."""
