// Each form starts a job, and the page then shows its result. Other forms keep what was typed.
"use strict";

const typed = browserKeeper(`fairquiz settling ${location.pathname}`, () => sessionStorage);
const fields = [...document.querySelectorAll("input[name=value]")];
const keyOf = ({ form }) => ["kind", "who", "part"].map((name) => form.elements[name].value).join();
const kept = parsed(typed.load()) ?? {};
for (const field of fields) field.value = kept[keyOf(field)] ?? "";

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
      const started = await postAgreed(form.dataset.action, data.has("file") ? data : values);
      if (!started) return;
      const address = await waitFor(started, form.querySelector(".working"));
      const others = fields.filter((field) => field.form !== form);
      typed.save(Object.fromEntries(others.map((field) => [keyOf(field), field.value])));
      location.href = address + (form.closest("#settle") ? "#settle" : "");
    } catch (error) {
      showError({ shown: error.shown }, form.querySelector(".error"));
      form.querySelector("input:not([type=hidden])")?.setAttribute("aria-invalid", "true");
    } finally {
      button.disabled = false;
    }
  };
}
if (location.hash === "#settle") fields[0]?.focus();
