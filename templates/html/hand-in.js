// Saving the file that a student hands in. marking/readers/hand_ins.py reads it.
"use strict";

const handIn = embedded("hand-in-data");

function tellHandIn(text) {
  byId("hand-in-status").textContent = text;
}

/** Says what is wrong beside the field, if a name or an id is missing or a text is too long. */
function fieldsAreFit(fields) {
  return fields.every((field) => {
    const isWho = field.id.startsWith("student-");
    const limit = handIn.limits[isWho ? "name" : "answer"];
    let fault = "";
    if (isWho && !field.value.trim()) fault = handIn.words["who are you"];
    if (field.value.length > limit) fault = phrase(handIn.words["too long"], { limit });
    if (fault) tellHandIn(fault);
    field.setCustomValidity(fault);
    field.addEventListener("input", () => field.setCustomValidity(""), { once: true });
    return field.reportValidity();
  });
}

/** Returns what to tell the student. The format comes first, so that a renamed file is known. */
function saveHandIn(kind, code, content) {
  const who = (field) => byId(`student-${field}`)?.value.trim() ?? handIn[field];
  const head = { format: `fairquiz ${kind}`, version: 1, id: who("id"), name: who("name") };
  const text = JSON.stringify({ ...head, time: new Date().toISOString(), ...content }, null, 1);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const file = `${kind}-${code}.json`;
  make("a", { href, download: file }).click();
  return phrase(handIn.words["file saved"], { file });
}
