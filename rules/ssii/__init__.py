"""Toi aussi monte ta SSII, by Arnaud: run an IT consultancy around the year 2000."""
