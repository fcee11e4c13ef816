"""Learns the weights of the strong player of Rolling Stock Stars by self-play."""
