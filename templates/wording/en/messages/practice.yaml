unusable file: 'cannot use the progress file: {reason}. Check the space and permissions.'
other file: this is no progress file of the drill, so it was left alone. Name another.
newer file: a newer fairquiz wrote this (format version {version}). Upgrade fairquiz.
