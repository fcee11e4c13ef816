"""What every feature stands on: the context of a request, routing, messages, drawing and rate limits."""
