// Keeps the quiz in the making. A tab has its own, and a new tab takes up one that was left unsaved.
"use strict";

function draftKeeper(folder) {
  const own = browserKeeper(`fairquiz draft ${folder}`, () => sessionStorage);
  const left = browserKeeper(`fairquiz drafts left ${folder}`);
  const allLeft = () => parsed(left.load()) ?? [];
  const others = (state) => allLeft().filter((each) => each.id !== state.id);
  return {
    save: own.save,
    load: (takeUp) => parsed(own.load()) ?? (takeUp ? allLeft().at(-1) : undefined),
    /** While its page is closed, a state that `hasWork` is there for other tabs. */
    watch(state, hasWork) {
      addEventListener("pageshow", () => left.save(others(state)));
      addEventListener("pagehide", () => left.save(hasWork() ? [...others(state), state] : others(state)));
      addEventListener("beforeunload", (event) => {
        if (hasWork() && !left.working) event.preventDefault();
      });
    },
  };
}
