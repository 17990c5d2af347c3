no token: put a Canvas access token in the environment variable {variable}. Make one under Account >
  Settings > New Access Token.
not canvas: '{site} does not answer as Canvas does. Check --url.'
damaged: this file is missing or damaged. Build the quiz with --format canvas-json.
outdated: this is of an earlier edition. Move it, and build with --format canvas-json.
published: the quiz was published before it was complete. Unpublish it first.
same title: The course has another quiz of this title, with other content. It was left as it is.
empty group: If the quiz has a second, empty group '{name}', delete it.
sending: Sending questions
would be at: '{title}: would be created in {address}'
is at: '{title}: is at {address}'
group: '{name}: draws 1 of {n:,}'
nothing sent: Nothing was sent.
sent:
  text: Sent {n:,} questions. Look it over, and then publish it.
  one: Sent 1 question. Look it over, and then publish it.
note: 'Note: {note}'
