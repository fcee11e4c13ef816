"""Müll + Money (Industrial Waste), by Jürgen Strohm, with his common-waste variant."""
