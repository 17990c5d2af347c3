// What the teacher's pages share: errors beside their fields, and waiting for a job.
"use strict";

const words = embedded("words");

function clearErrors(root = document) {
  for (const each of root.querySelectorAll(".error")) each.textContent = "";
  for (const each of root.querySelectorAll("[aria-invalid]")) each.removeAttribute("aria-invalid");
}

/** Beside the field that the server names, or else in `fallback`. Returns where it went. */
function showError(error, fallback) {
  const field = error.field?.replace(" ", "-");
  const place = byId(`error-${field}`) ?? fallback;
  place.textContent = error.shown ?? words.failed;
  byId(field)?.setAttribute("aria-invalid", "true");
  place.closest("details")?.setAttribute("open", "");
  return place;
}

/** Gives the query of the answer that was chosen, or "" for none. */
function choose(question, choices) {
  const buttons = [...choices, ["", words.cancel]].map(([value, text]) => make("button", { value }, text));
  const form = make("form", { method: "dialog", className: "row" }, buttons);
  const dialog = make("dialog", { className: "card", "aria-label": question }, make("p", {}, question), form);
  buttons.at(-1).autofocus = true;
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}

/** Posts, and asks first where the server wants a yes or a choice. Gives null after a no. */
async function postAgreed(address, body) {
  try {
    return await post(address, body);
  } catch (error) {
    if (error.field !== "consent") throw error;
    const query = error.choices.length ? await choose(error.shown, error.choices) : confirm(error.shown) && "agreed";
    return query ? postAgreed(`${address}${address.includes("?") ? "&" : "?"}${query}`, body) : null;
  }
}

/** Shows a job's progress, and gives the address of its result. */
async function waitFor({ job }, box) {
  const [bar, stage] = box.children;
  box.hidden = false;
  try {
    for (;;) {
      const state = await post(job, {});
      if (state.address) return state.address;
      [bar.value, stage.textContent] = [state.share, state.stage];
    }
  } finally {
    box.hidden = true;
  }
}
