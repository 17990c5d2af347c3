// The drill's widget in a lab. The server marks and forgets; the answers stay in this browser.
"use strict";

{
  const { address, made, again } = byId("asking").dataset;
  // There is no end to made questions, so their answers last only as long as the tab.
  const storage = () => (made === undefined ? localStorage : sessionStorage);
  const keeper = browserKeeper(`fairquiz ${address}`, storage);
  const target = new URL(address, location.href);
  target.searchParams.set("lang", document.documentElement.lang);
  const blank = { responses: [], hints: 0 };
  let [rounds, at, count] = [{}, 0, 1];

  // Another tab may have answered other questions.
  function refresh() {
    const kept = keeper.working ? parsed(keeper.load()) : null;
    if (kept?.rounds instanceof Object) rounds = kept.rounds;
    return kept;
  }

  async function ask(number, round) {
    const { responses, hints } = { ...blank, ...round };
    const view = await post(target, { at: number, responses, hints });
    if (view.outcomes.length < responses.length) return null;
    refresh();
    let standing = rounds[number]?.standing;
    if (view.outcomes.some(({ verdict }) => verdict !== "right")) standing = "to repeat";
    else if (view.outcomes.length === view.parts.length) {
      standing = hints && standing !== "is learned" ? "to repeat" : "is learned";
    }
    [at, count, rounds[number]] = [number, view.titles.length, { responses, hints, standing }];
    current = rounds[number];
    keeper.save({ at, rounds });
    if (byId("line")) byId("line").value = `- ${view.line}`;
    if (byId("add")) byId("add").href = view.add;
    const items = view.titles.map((title, id) => ({
      id,
      title,
      standing: rounds[id]?.standing ?? "untried",
    }));
    const share = items.filter((each) => each.standing === "is learned").length / count;
    const notices = keeper.working ? [] : ["not kept"];
    const id = `${address} ${at}`;
    return { ...view, id, topics: [{ share, items }], kept: "kept in browser", notices };
  }

  let current = blank;
  /** The server refuses what is damaged. Any other failure must leave the kept answers alone. */
  function nullIfRefused(error) {
    if (error.status === 400) return null;
    throw error;
  }
  const open = async (number) =>
    (await ask(number, rounds[number]).catch(nullIfRefused)) ?? ask(number, blank);

  byId("progress").open = true;
  byId("another").textContent = again;
  drill(
    {
      failure: "not loaded",
      start: async () => (await open(refresh()?.at ?? 0).catch(nullIfRefused)) ?? open(0),
      next: () => open((at + 1) % count),
      item: open,
      another: () => ask(at, blank),
      hint: () => ask(at, { ...current, hints: current.hints + 1 }),
      answer: (response) => ask(at, { ...current, responses: [...current.responses, response] }),
      reset() {
        keeper.clear();
        rounds = {};
        return ask(0, blank);
      },
    },
    byId("asking"),
  );
}
