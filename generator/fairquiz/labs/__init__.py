"""The two labs: from the settings in an address to what is shown and asked."""
