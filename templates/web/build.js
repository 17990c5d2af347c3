// Each form starts a job, and the page then shows its result. Other forms keep what was typed.
"use strict";

const typed = browserKeeper(`fairquiz settling ${location.pathname}`, () => sessionStorage);
const fields = [...document.querySelectorAll("[type=text][name=value], textarea")];
const keyOf = ({ form }) => ["kind", "who", "part"].map((name) => form.elements[name].value).join();
const kept = parsed(typed.load()) ?? {};
for (const field of fields) field.value = kept[keyOf(field)] ?? field.value;
const unsent = () => fields.filter((field) => field.value !== field.defaultValue);
let reloading = false;
addEventListener("pageshow", () => (reloading = false));
addEventListener("beforeunload", (event) => !reloading && unsent().length && event.preventDefault());
typed.clear();

const place = browserKeeper(`fairquiz place ${location.pathname}`, () => sessionStorage);

/** Keeps where to come back to: this task if it stays open, else a later one, else an earlier one. */
function keepPlace(task) {
  const ids = [...document.querySelectorAll(".task")].map((each) => each.id);
  const at = ids.indexOf(task.id);
  place.save([...ids.slice(at), ...ids.slice(0, at).reverse(), "to-settle", "marks"]);
}

/** The task takes the focus, and not its field, where a repeated Enter would decide on another paper. */
function returnToPlace() {
  const found = parsed(place.load())?.map(byId).find(Boolean);
  place.clear();
  found?.scrollIntoView();
  found?.focus({ preventScroll: true });
}

/** A student's page shows its own decisions. Every other result has the page at `address`. */
function showResult(address, form) {
  const next = new URL(address, location);
  if (location.pathname.startsWith("/history/")) {
    next.pathname = location.pathname;
    next.searchParams.set("who", new URLSearchParams(location.search).get("who") ?? "");
  }
  const task = form.closest(".task");
  if (task) keepPlace(task);
  else next.hash = form.contains(byId("scans")) ? "review" : (form.closest("[id]")?.id ?? "");
  const others = unsent().filter((field) => field.form !== form);
  typed.save(Object.fromEntries(others.map((field) => [keyOf(field), field.value])));
  reloading = true;
  location.href = next;
}

const refusal = (shown) => Object.assign(new Error(shown), { shown });

function showChosen({ files, form }) {
  const [name, n] = [files[0]?.name ?? "", files.length - 1];
  form.querySelector(".picked").textContent = n > 0 ? phrase(words["files chosen"], { name, n }) : name;
}

/** A browser does not send a file that was saved again after it was chosen, and does not say why. */
async function checkChosen(input) {
  for (const file of input.files) {
    try {
      await file.slice(0, 1).arrayBuffer();
    } catch {
      input.value = "";
      showChosen(input);
      throw refusal(phrase(words["file changed"], { name: file.name }));
    }
  }
}

/** Posts scans or hand-in files, and shows how much has been sent. `fetch` does not tell that. */
function sendPile(form, { files, dataset }) {
  if (files.length > dataset.files || [...files].reduce((sum, file) => sum + file.size, 0) > dataset.bytes) {
    throw refusal(phrase(words["pile too large"], { files: dataset.files, megabytes: dataset.bytes / 1e6 }));
  }
  const box = form.querySelector(".working");
  const [bar, stage] = box.children;
  [box.hidden, stage.textContent] = [false, words.uploading];
  const request = new XMLHttpRequest();
  request.open("POST", form.dataset.action);
  request.responseType = "json";
  request.upload.onprogress = ({ loaded, total }) => (bar.value = loaded / (total || 1));
  request.send(new FormData(form));
  return new Promise((resolve, reject) => {
    request.onloadend = () => {
      box.hidden = true;
      if (request.status === 200) resolve(request.response);
      else reject(refusal(request.response?.error));
    };
  });
}

for (const form of document.querySelectorAll("form[data-action]")) {
  const chooser = form.querySelector("[type=file]");
  if (chooser) {
    chooser.onchange = () => showChosen(chooser);
    // Back may bring the choice back.
    addEventListener("pageshow", chooser.onchange);
  }
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (reloading) return;
    const button = form.querySelector("button");
    if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
    const data = new FormData(form);
    const values = Object.fromEntries(data);
    if (values.questions) values.questions = Number(values.questions);
    clearErrors(form);
    button.disabled = true;
    try {
      if (chooser) await checkChosen(chooser);
      const pile = form.querySelector("[multiple]");
      const started = await (pile ? sendPile(form, pile) : postAgreed(form.dataset.action, data.has("file") ? data : values));
      if (!started) return;
      showResult(await waitFor(started, form.querySelector(".working")), form);
    } catch (error) {
      showError({ shown: error.shown }, form.querySelector(".error"));
      form.querySelector("input:not([type=hidden])")?.setAttribute("aria-invalid", "true");
    } finally {
      button.disabled = false;
    }
  };
}
returnToPlace();
byId(location.hash.slice(1))?.closest("details")?.setAttribute("open", "");
