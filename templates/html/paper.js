// A worksheet keeps what is typed, and saves it as a file to hand in.
"use strict";

const { words } = handIn;
const keeper = browserKeeper(handIn.storage);
const fields = [...document.querySelectorAll("main input, main textarea")];
const isOption = (field) => field.type === "radio" || field.type === "checkbox";
const keyOf = (field) => field.name || field.id;
const kept = () => ({ ...parsed(keeper.load()) });
let wasSaved = false;
let isSaved = false;

function typed(key) {
  const own = fields.filter((each) => keyOf(each) === key && (each.checked || !isOption(each)));
  return own.map((each) => each.value).join(", ");
}

function showKept() {
  const texts = kept();
  for (const field of fields) {
    const text = String(texts[keyOf(field)] ?? "");
    if (isOption(field)) field.checked = text.split(", ").includes(field.value);
    else if (field.value !== text) field.value = text;
  }
}

function showKeeping() {
  const text = words[keeper.working ? "answers kept" : "answers not kept"];
  if (byId("kept").textContent !== text) byId("kept").textContent = text;
  byId("kept").classList.toggle("warning", !keeper.working);
}

function noteChange() {
  if (byId("hand-in-status").textContent) tellHandIn(wasSaved ? words["changed since"] : "");
  isSaved = false;
}

addEventListener("input", ({ target }) => {
  keeper.save({ ...kept(), [keyOf(target)]: typed(keyOf(target)) });
  showKeeping();
  noteChange();
});

// Another tab has the same paper.
addEventListener("storage", ({ key }) => {
  if (key !== handIn.storage || !keeper.working) return;
  showKept();
  noteChange();
});

addEventListener("beforeunload", (event) => {
  if (!keeper.working && !isSaved && fields.some((each) => typed(keyOf(each)))) {
    event.preventDefault();
  }
});

byId("hand-in").onclick = () => {
  if (!fieldsAreFit(fields)) return;
  const parts = [...new Set(fields.map((each) => each.name).filter(Boolean))];
  const blank = parts.filter((part) => !typed(part).trim());
  if (blank.length === parts.length) return tellHandIn(words["nothing answered"]);
  const answers = Object.fromEntries(parts.map((part) => [part, typed(part)]));
  const saved = saveHandIn("hand-in", handIn.code, { code: handIn.code, answers });
  const gaps = blank.length ? phrase(words["left blank"], { parts: blank.join(", ") }) : "";
  tellHandIn(`${saved} ${gaps}`.trim());
  isSaved = wasSaved = true;
};

byId("clear").onclick = () => {
  if (!confirm(words["really clear"])) return;
  keeper.clear();
  showKept();
  tellHandIn("");
};

showKept();
keeper.save(kept()); // A browser may let a page read, and not write.
showKeeping();
