"""A term: marked builds joined into one gradebook, with mastery and fading misconceptions."""
