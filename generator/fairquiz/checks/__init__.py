"""What `fairquiz check` looks for. An error is raised as an InputError, and advice is returned."""
