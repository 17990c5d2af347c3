// Each form starts a job, and the page then shows its result. Other forms keep what was typed.
"use strict";

const typed = browserKeeper(`fairquiz settling ${location.pathname}`, () => sessionStorage);
const fields = [...document.querySelectorAll("input[name=value]")];
const keyOf = ({ form }) => ["kind", "who", "part"].map((name) => form.elements[name].value).join();
const kept = parsed(typed.load()) ?? {};
for (const field of fields) field.value = kept[keyOf(field)] ?? "";

/** Posts the scans, and shows how much has been sent. `fetch` does not tell that. */
function sendScans(form) {
  const { files, dataset } = byId("scans");
  const refusal = (shown) => Object.assign(new Error(shown), { shown });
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
  form.onsubmit = async (event) => {
    event.preventDefault();
    const button = form.querySelector("button");
    if (button.dataset.confirm && !confirm(button.dataset.confirm)) return;
    const data = new FormData(form);
    const values = Object.fromEntries(data);
    if (values.questions) values.questions = Number(values.questions);
    clearErrors(form);
    button.disabled = true;
    try {
      const isScans = form.contains(byId("scans"));
      const started = await (isScans ? sendScans(form) : postAgreed(form.dataset.action, data.has("file") ? data : values));
      if (!started) return;
      const address = await waitFor(started, form.querySelector(".working"));
      const others = fields.filter((field) => field.form !== form);
      typed.save(Object.fromEntries(others.map((field) => [keyOf(field), field.value])));
      location.href = address + (isScans ? "#review" : form.closest("#settle") ? "#settle" : "");
    } catch (error) {
      showError({ shown: error.shown }, form.querySelector(".error"));
      form.querySelector("input:not([type=hidden])")?.setAttribute("aria-invalid", "true");
    } finally {
      button.disabled = false;
    }
  };
}
if (location.hash === "#settle") fields[0]?.focus();
