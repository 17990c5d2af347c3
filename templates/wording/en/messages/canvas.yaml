no address:
  text: this is not a web address.
  command: Check --url.
not https:
  text: the address must be an https address without a password, to keep the token secret.
  command: Check --url.
no course:
  text: the course's number is missing.
  command: Give it with --course, or the course's own address as --url.
bad token: the token holds a space or an odd character. Copy it again.
bad paging: the next page of a list is on another site, or never ends.
no answer: 'no answer from {site} ({cause}). Run the same command again: it goes on from here,
  and makes no duplicates.'
throttled: 'Canvas keeps refusing requests as too many. Wait a while. Run the same command
  again: it goes on from here, and makes no duplicates.'
not canvas:
  text: '{site} does not answer as Canvas does.'
  command: Check --url.
token refused: Canvas refused the token ({status}). It may have expired, or its user may not
  edit quizzes in this course. Make one under Account > Settings > New Access Token.
not found:
  text: Canvas has no such course or quiz (404).
  command: Check --url and --course.
redirected:
  text: '{site} sends the request elsewhere ({status}).'
  command: Check --url.
server fault: 'Canvas answered {status}: {answer}. Run the same command again: it goes on
  from here, and makes no duplicates.'
rejected: 'Canvas answered {status}: {answer}. Correct the quiz, build it and push it.'
