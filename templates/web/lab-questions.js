// The drill's widget in a lab. The server marks and forgets; the answers stay in this browser.
"use strict";

{
  const { address, keep, again } = byId("asking").dataset;
  const keeper = keep === undefined ? null : browserKeeper(`fairquiz ${address}`);
  const query = new URLSearchParams(keeper ? "" : location.search);
  query.set("lang", document.documentElement.lang);
  const blank = { responses: [], hints: 0 };
  let [rounds, at, count] = [{}, 0, 1];

  // Another tab may have answered other questions.
  function refresh() {
    const kept = keeper?.working ? parsed(keeper.load()) : null;
    if (kept?.rounds instanceof Object) rounds = kept.rounds;
    return kept;
  }

  async function ask(number, round) {
    const { responses, hints } = { ...blank, ...round };
    const view = await post(`${address}?${query}`, { at: number, responses, hints });
    if (view.outcomes.length < responses.length) return null;
    refresh();
    let standing = rounds[number]?.standing;
    if (view.outcomes.some(({ verdict }) => verdict !== "right")) standing = "to repeat";
    else if (view.outcomes.length === view.parts.length) {
      standing = hints && standing !== "is learned" ? "to repeat" : "is learned";
    }
    [at, count, rounds[number]] = [number, view.titles.length, { responses, hints, standing }];
    current = rounds[number];
    keeper?.save({ at, rounds });
    if (byId("line")) byId("line").value = `- ${view.line}`;
    if (byId("add")) byId("add").href = view.add;
    const items = view.titles.map((title, id) => ({
      id,
      title,
      standing: rounds[id]?.standing ?? "untried",
    }));
    const share = items.filter((each) => each.standing === "is learned").length / count;
    const notices = keeper?.working === false ? ["not kept"] : [];
    return { ...view, topics: [{ share, items }], kept: "kept in browser", notices };
  }

  let current = blank;
  /** What was kept may be damaged, or be of a question that has since changed. */
  const open = async (number) =>
    (await ask(number, rounds[number]).catch(() => null)) ?? ask(number, blank);

  byId("progress").open = true;
  byId("another").textContent = again;
  drill(
    {
      start: () => open(refresh()?.at ?? 0).catch(() => open(0)),
      next: () => open((at + 1) % count),
      item: open,
      another: () => ask(at, blank),
      hint: () => ask(at, { ...current, hints: current.hints + 1 }),
      answer: (response) => ask(at, { ...current, responses: [...current.responses, response] }),
      reset() {
        keeper?.clear();
        rounds = {};
        return ask(0, blank);
      },
    },
    byId("asking"),
  );
}
