// The drill page, with the server as its source.
"use strict";

{
  const of = new URLSearchParams(location.search).get("of") ?? "";
  const query = new URLSearchParams({ of, lang: document.documentElement.lang });
  const keeper = browserKeeper(`fairquiz round ${of}`, () => sessionStorage);
  let [round, part] = [parsed(keeper.load()), 0];
  const ask = (action) => async (value) => {
    const view = await post(`/drill/${action}?${query}`, { round, part, value });
    if (!view) return null;
    [round, part] = [view.round, view.outcomes.length];
    keeper.save(round);
    return { ...view, id: round };
  };
  const actions = ["start", "next", "another", "item", "hint", "answer", "reset"];
  const source = Object.fromEntries(actions.map((action) => [action, ask(action)]));
  drill({ ...source, failure: "not loaded" });
}
