"""The real bot against simcord's browser page. These modules use simcord's internals, so it is pinned."""
