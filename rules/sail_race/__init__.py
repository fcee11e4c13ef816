"""Sail Race, by Arnauld Van Muysewinkel."""
