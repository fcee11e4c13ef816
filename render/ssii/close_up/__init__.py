"""Pictures for a phone: the table's and the panel's, stacked from sections that follow the phase."""
