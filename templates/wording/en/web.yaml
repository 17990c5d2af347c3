language name: English
language names: english eng 영어 영문
nav /: Quizzes
nav /term: Term
nav /drill: Drill
nav /labs/selection: Selection lab
nav /labs/calibration: Calibration lab
refused: This page cannot be shown
needs token: This page is private. Open it by the address that “fairquiz serve” printed, which holds a token.
foreign host: This server does not answer to that name. Use the address that “fairquiz serve” printed.
cross site: That request came from another site.
not found: There is no such page.
too large: That is over the limit of {n} MB.
bad request: That request could not be read. Reload the page.
server fault: The server could not do that. The window of “fairquiz serve” may say why.
