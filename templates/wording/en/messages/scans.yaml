reading: Reading scans
not installed: 'Reading scans needs the extra [scan] ({why}). See docs/install.md.
  In fairquiz''s own folder, run: pipx install -f ".[scan,office]"'
cannot read: 'It cannot be read: {why}'
no pages: It holds no scanned page with anything on it. Scans are PDF, JPEG, PNG, HEIC or TIFF files.
other files:
  text: 'These {n} files are not scans, and were not read: {files}'
  one: 'This file is not a scan, and was not read: {files}'
bad zip: '{file} cannot be unpacked: it is damaged, has a password, or is packed in an unusual way. Unpack the zip yourself, and give its folder.'
too many pages: It has more than {limit} pages. Divide it into smaller piles.
too many files: It has more than {limit} files and folders. Divide it into smaller piles.
too many bytes: Its files take more than {limit} bytes. Divide it into smaller piles.
too many hand-ins: Its hand-ins take more than {limit} bytes. Divide it into smaller piles.
too many pixels: '{file} has a picture of more than {limit} pixels. Scan at 200 or 300 dpi.'
