// The drill page, with the server as its source.
"use strict";

{
  const name = `fairquiz round ${location.search}`;
  let round = null;
  try {
    round = sessionStorage.getItem(name);
  } catch {
    // A reload then starts a new question.
  }
  let part = 0;
  const ask = (action) => async (value) => {
    const view = await post(`/drill/${action}${location.search}`, { round, part, value });
    if (view) {
      [round, part] = [view.round, view.outcomes.length];
      try {
        sessionStorage.setItem(name, round);
      } catch {
        // As above.
      }
    }
    return view;
  };
  const actions = ["start", "next", "another", "item", "hint", "answer", "reset"];
  drill(Object.fromEntries(actions.map((action) => [action, ask(action)])));
}
