"""Response files, each kind read into submissions."""
