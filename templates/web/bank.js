// The bank's list, and the preview of one question.
"use strict";

const begin = embedded("begin");
const itemOf = (id) => begin.items.find((item) => item.id === id);

/** Shrinks each table of the preview that is wider than its place. */
function fitTables() {
  const pane = byId("preview");
  for (const table of pane.querySelectorAll("table")) {
    table.style.zoom = "";
    const { left, width } = table.getBoundingClientRect();
    const room = pane.getBoundingClientRect().left + pane.clientWidth - left - pane.scrollLeft;
    if (width > room) table.style.zoom = (0.96 * room) / width;
  }
}
addEventListener("resize", fitTables);

/** `draftOf` makes a quiz of one question, with the settings of the teacher's own. */
function previewer(draftOf) {
  let shown;
  let latest = 0;
  async function show(question = shown) {
    shown = question;
    const mine = ++latest;
    try {
      const { title, html, case: name } = await post("/quiz/preview", draftOf(question));
      if (mine !== latest) return;
      byId("error-preview").textContent = "";
      byId("preview-title").textContent = title;
      byId("preview-case").textContent = phrase(words["case is"], { name });
      byId("preview").innerHTML = html;
      fitTables();
      byId("preview").scrollTo(0, 0);
    } catch (error) {
      if (mine === latest) showError({ shown: error.shown }, byId("error-preview"));
    }
    for (const each of byId("bank").querySelectorAll("li")) {
      each.classList.toggle("chosen", each.dataset.id === question.item);
    }
  }
  byId("renew").onclick = () => show();
  return show;
}

function listBank(preview, add) {
  const entry = (item) => {
    const { title } = item;
    const facts = make("small", { className: "muted" }, phrase(words["item facts"], item));
    const name = phrase(words.add, { title });
    return make(
      "li",
      { "data-id": item.id },
      make("button", { className: "item", onclick: () => preview({ item: item.id }) }, title, facts),
      make("button", { "aria-label": name, title: name, onclick: () => add({ item: item.id }) }, "+"),
    );
  };
  let latest = 0;
  async function search() {
    const mine = ++latest;
    const query = byId("search").value.trim();
    try {
      const found = query ? (await post("/search", { query })).map(itemOf).filter(Boolean) : begin.items;
      if (mine === latest) show(found);
    } catch (error) {
      byId("found").textContent = error.shown ?? words.failed;
    }
  }
  function show(found) {
    byId("bank").scrollTo(0, 0);
    byId("found").textContent = phrase(words["items found"], { n: found.length });
    byId("bank").replaceChildren(
      ...[...new Set(found.map((item) => item.topic))].flatMap((topic) => [
        make("h3", {}, topic),
        make("ul", {}, found.filter((item) => item.topic === topic).map(entry)),
      ]),
    );
  }
  byId("search").oninput = search;
  search();
}
