not text: "'{argument}' is not text in this system's encoding. Set the environment variable PYTHONUTF8
  to 1, or rename the file."
write as: write it as {form}, not as '{got}'.
only for follow-up: --out and --questions are for --follow-up. Marks stay in DIR.
only for term follow-up: --questions and --follow-up-out are for --follow-up.
name in bank: the bank has an item called '{name}'. Choose another name.
file exists: this file exists. Choose another name.
cannot write: 'cannot write this file: {reason}.'
no folder for file: 'cannot write this file: its folder does not exist.'
preview ending: a preview's name must end in .pdf or .html.
bad draws: --draws must be from 1 to {most:,}.
no item file: this folder holds no item file.
to see it: "{fault}\nTo see it: {command}"
bad port: --port must be from 0 to 65535.
no folder: there is no such folder.
any address: give --labs-on the address that students will type, such as 192.168.0.12.
cannot listen: 'cannot listen on {host}, port {port}: {reason}. Choose another --port, or an address of
  this computer.'
