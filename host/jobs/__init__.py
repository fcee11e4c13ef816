"""Background work: the scheduler, timers, the outbox, the heartbeat and worker processes."""
