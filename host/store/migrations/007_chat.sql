-- A typed line that was not played: what it may have meant, what follows a move to confirm, and the
-- decisions during which it can be edited or confirmed.
ALTER TABLE private_replies ADD COLUMN offers TEXT NOT NULL DEFAULT '';
ALTER TABLE private_replies ADD COLUMN rest TEXT NOT NULL DEFAULT '';
ALTER TABLE private_replies ADD COLUMN decisions TEXT NOT NULL DEFAULT '';
CREATE INDEX private_replies_by_author ON private_replies (user_id, table_id, at);
