// A lab's controls. The server works out all that is shown.
"use strict";

{
  const [form, results, trouble] = ["settings", "results", "trouble"].map(byId);
  // More than the server reads of a field, and little enough for an address.
  const LONGEST = 256;
  let [busy, moved] = [false, false];

  function settings() {
    const shown = [...new FormData(form)].filter(([name]) =>
      form.querySelector(`[name="${name}"]`).getClientRects().length,
    );
    return new URLSearchParams(shown.map(([name, text]) => [name, text.slice(0, LONGEST)]));
  }

  function show({ html, errors }) {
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

  let timer;
  function remember(query) {
    byId("make").href = `${location.pathname}/question?${query}`;
    for (const link of document.querySelectorAll("[data-language]")) {
      link.search = `${query}&lang=${link.dataset.language}`;
    }
    // Browsers refuse a page that rewrites its address at the pace of a slider.
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", `?${query}`), 150);
  }

  /** One request at a time, so that the last answer is of the last settings. */
  async function update() {
    moved = true;
    remember(settings());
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
    else if (target === box && /^\d+$/.test(box.value)) slider.value = box.value;
    update();
  };
  form.onsubmit = (event) => (event.preventDefault(), update());
  reachWideText(document);
}
