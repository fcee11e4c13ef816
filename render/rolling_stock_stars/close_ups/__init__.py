"""The pictures for a phone: one for each kind of decision."""
