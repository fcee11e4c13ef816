"""Sail Race as a sea chart."""
