unreadable: 'cannot read this file: {reason}.'
too large: the file is over the limit of {limit:,} bytes.
not utf-8: this is not UTF-8 text. Save it as UTF-8.
worker stopped: a worker was stopped, perhaps for lack of memory
