-- When an item was queued, by the system's clock. Only `tablee doctor` reads it.
ALTER TABLE outbox ADD COLUMN queued_at INTEGER;
UPDATE outbox SET queued_at = strftime('%s')
