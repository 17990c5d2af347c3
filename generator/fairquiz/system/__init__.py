"""Files, folders, spreadsheets, cores and wording: what any program needs."""
