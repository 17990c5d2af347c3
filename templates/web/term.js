// Each button joins the ticked quizzes anew, so that no file is older than the marks.
"use strict";

const boxes = [...document.querySelectorAll("input[name=build]")];
const unticked = browserKeeper("fairquiz term", () => sessionStorage);
const named = (checked) => boxes.filter((box) => box.checked === checked).map((box) => box.value);

const leftOut = parsed(unticked.load()) ?? [];
for (const box of boxes) {
  box.checked = !leftOut.includes(box.value);
  box.onchange = () => {
    unticked.save(named(false));
    byId("found").replaceChildren();
  };
}

/** `work` gives the address to go to. */
function onSubmit(form, work) {
  form?.addEventListener("submit", async (event) => {
    event.preventDefault();
    const buttons = document.querySelectorAll("main button");
    clearErrors();
    for (const button of buttons) button.disabled = true;
    try {
      location.href = await work(form, event.submitter);
    } catch (error) {
      showError({ shown: error.shown }, form.querySelector(".error"));
    } finally {
      for (const button of buttons) button.disabled = false;
    }
  });
}

onSubmit(byId("join"), async (_, button) => {
  byId("found").replaceChildren();
  const { summary, notes } = await post("/term", { builds: named(true) });
  byId("found").append(make("p", {}, summary));
  if (notes.length) byId("found").append(make("ul", { className: "notice" }, notes.map((note) => make("li", {}, note))));
  return `/term/files/${button.value}`;
});

onSubmit(byId("follow-up"), async (form) => {
  const { aim, questions } = form.elements;
  const started = await post("/term/follow-up", { builds: named(true), aim: aim.value, questions: Number(questions.value) });
  return waitFor(started, form.querySelector(".working"));
});
