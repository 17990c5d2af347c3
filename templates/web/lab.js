// A lab's controls. The server works out all that is shown.
"use strict";

{
  const [form, results, trouble] = ["settings", "results", "trouble"].map(byId);
  // More than the server reads of a field, and little enough for an address.
  const LONGEST = 256;
  const defaults = embedded("defaults");
  let [busy, moved] = [false, false];

  /** The fields in sight, and those out of sight that were changed. */
  function settings() {
    const inSight = (name) => form.querySelector(`[name="${name}"]`).getClientRects().length;
    const set = [...new FormData(form)].filter(
      ([name, text]) => text !== defaults[name] || inSight(name),
    );
    return new URLSearchParams(set.map(([name, text]) => [name, text.slice(0, LONGEST)]));
  }

  function show({ html, errors, sliders }) {
    // A slider that has moved on since must not be pulled back.
    if (!moved) for (const [name, value] of Object.entries(sliders)) byId(name).value = value;
    for (const place of form.querySelectorAll("[data-error]")) {
      const message = errors[place.dataset.error] ?? "";
      if (place.textContent !== message) place.textContent = message;
    }
    for (const box of form.querySelectorAll("[type=text]")) {
      box.setAttribute("aria-invalid", box.name in errors);
    }
    complain(html ? "" : trouble.dataset.mend);
    if (!html) return;
    const open = [...results.querySelectorAll("details[open]")].map((each) => each.id);
    results.innerHTML = html;
    for (const id of open) byId(id)?.toggleAttribute("open", true);
    reachWideText(results);
  }

  /** Numbers of earlier settings fade, so as not to pass for those of the present ones. */
  function complain(message) {
    if (trouble.textContent !== message) trouble.textContent = message;
    results.inert = byId("make").hidden = Boolean(message);
  }

  /** What depends on the address: the links that carry it, and the note on where it came from. */
  function follow(query) {
    byId("make").href = `${location.pathname}/question?${query}`;
    byId("origin")?.toggleAttribute("hidden", !query.has("from"));
    for (const link of document.querySelectorAll("[data-language]")) {
      link.search = new URLSearchParams({ ...Object.fromEntries(query), lang: link.dataset.language });
    }
  }

  let timer = null;
  function cancelWrite() {
    clearTimeout(timer);
    timer = null;
  }

  function writeAddress() {
    cancelWrite();
    history.replaceState(null, "", `?${settings()}${location.hash}`);
  }

  function readAddress() {
    cancelWrite();
    const query = new URLSearchParams(location.search);
    const before = `${settings()}`;
    for (const [name, usual] of Object.entries(defaults)) {
      const fields = [...form.querySelectorAll(`[name="${name}"]`)];
      const text = query.get(name) ?? usual;
      if (fields[0].type === "text") fields[0].value = text;
      else for (const each of fields) each.checked = each.value === text;
    }
    follow(query);
    if (`${settings()}` !== before) update();
  }

  function changed() {
    follow(settings());
    // Browsers refuse a page that rewrites its address at the pace of a slider.
    cancelWrite();
    timer = setTimeout(writeAddress, 150);
    update();
  }

  /** One request at a time, so that the last answer is of the last settings. */
  async function update() {
    moved = true;
    if (busy) return;
    results.ariaBusy = busy = true;
    while (moved) {
      moved = false;
      const query = `${settings()}&lang=${document.documentElement.lang}`;
      try {
        show(await (await fetch(`${location.pathname}/results?${query}`)).json());
      } catch {
        complain(trouble.dataset.lost);
      }
    }
    results.ariaBusy = busy = false;
  }

  form.oninput = ({ target }) => {
    const [box, slider] = target.closest(".slider")?.querySelectorAll("input") ?? [];
    if (target === slider) box.value = slider.value;
    changed();
  };
  form.onsubmit = (event) => (event.preventDefault(), changed());
  // Before a link makes a new entry in the history, the present one gets its settings.
  addEventListener("click", ({ target }) => timer && target.closest("a") && writeAddress());
  addEventListener("popstate", readAddress);
  reachWideText(document);
}
