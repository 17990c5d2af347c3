// The options of a build that its quiz file does not hold: the class, the counts and the formats.
"use strict";

const COUNTS = ["students", "spare", "versions", "variants"];
const [PAPERS, VARIANTS] = ["30", "50"];

/** Those of an earlier build, or the usual ones. A roster without a file is the build's class. */
function optionsOf(built) {
  return {
    counts: { ...built?.counts },
    formats: built?.formats.length ? built.formats : ["pdf"],
    split: built?.split ?? false,
    roster: built?.students.length ? { students: built.students } : null,
    fresh: false,
    same: "",
  };
}

/** The form that shows `state.options`. It calls `changed` after each change. */
function optionsForm(state, changed) {
  const boxes = [...document.getElementsByName("format")];
  /** The build that was opened, while the quiz still goes into its folder. */
  const built = () => (state.built?.folder === state.draft.folder ? state.built : null);
  const isPrinted = () => state.options.split || state.options.formats.some((each) => begin.printed.includes(each));
  const isFresh = () => Boolean(state.exists && state.options.fresh);
  const canPair = () => Boolean(state.exists && state.options.roster?.file);
  /** A build's class is on record in its own folder alone. */
  function rosterInUse() {
    const { roster } = state.options;
    return roster?.file || roster?.error || built() ? roster : null;
  }
  let upload;

  /** All but what is typed, which an input method may be composing. */
  function refresh() {
    const { options } = state;
    const kept = isFresh() ? null : built();
    options.formats = [...new Set([...options.formats, ...(kept?.formats ?? [])])];
    options.split ||= kept?.split ?? false;
    const roster = rosterInUse();
    for (const box of boxes) {
      box.checked = options.formats.includes(box.value);
      box.disabled = kept?.formats.includes(box.value) ?? false;
    }
    Object.assign(byId("split"), { checked: options.split, disabled: kept?.split ?? false });
    byId("fresh").checked = options.fresh;
    byId("formats-stay").hidden = !kept?.formats.length;
    byId("built").hidden = byId("fresh-field").hidden = !state.exists;
    byId("same-field").hidden = !canPair();
    byId("class").hidden = !roster?.students;
    byId("unnamed").hidden = Boolean(roster);
    byId("no-roster").hidden = !roster;
    byId("as-before").hidden = !roster?.students || Boolean(roster.file);
    byId("error-roster").textContent = roster?.error ?? "";
    byId("students").placeholder = isPrinted() ? PAPERS : "";
    byId("variants").placeholder = built()?.counts.variants ?? VARIANTS;
    const size = { n: roster?.students?.length, name: roster?.name };
    byId("class-size").textContent = phrase(words[roster?.file ? "students found" : "students built"], size);
  }

  function show() {
    for (const key of COUNTS) byId(key).value = state.options.counts[key] ?? "";
    byId("same").value = state.options.same;
    showNames();
  }

  function showNames() {
    const line = ({ id, name }) => make("li", {}, name, " ", make("span", { className: "muted" }, id));
    byId("names").replaceChildren(...(state.options.roster?.students ?? []).map(line));
    refresh();
  }

  function change(values) {
    Object.assign(state.options, values);
    showNames();
    changed();
  }

  async function readRoster(file) {
    const form = new FormData();
    form.set("file", file);
    try {
      return { ...(await post("/roster", form)), name: file.name };
    } catch (error) {
      return { error: error.shown ?? words.failed };
    }
  }

  /** What the form shows, for /quiz/build. Throws while the chosen roster is a refused one. */
  async function order() {
    await upload;
    const { counts, formats, split, same } = state.options;
    const roster = rosterInUse();
    if (roster?.error) throw { field: "roster", shown: roster.error };
    const students = roster ? "" : counts.students?.trim() || byId("students").placeholder;
    return { formats, split, fresh: isFresh(), same: canPair() ? same : "", roster: roster?.file, counts: { ...counts, students } };
  }

  for (const key of COUNTS) {
    byId(key).oninput = ({ target }) => {
      state.options.counts[key] = target.value;
      clearErrors(target.parentElement);
      changed();
    };
  }
  byId("same").oninput = ({ target }) => ((state.options.same = target.value), changed());
  for (const key of ["split", "fresh"]) byId(key).onchange = ({ target }) => change({ [key]: target.checked });
  byId("formats").onchange = () => change({ formats: boxes.filter((box) => box.checked).map((box) => box.value) });
  byId("choose-roster").onclick = () => byId("roster").click();
  byId("roster").onchange = ({ target }) => {
    const [file] = target.files;
    // A browser reports no change when the file that the input holds is chosen again.
    target.value = "";
    if (!file) return;
    const mine = readRoster(file).then((roster) => {
      if (upload !== mine) return;
      byId("class").open = true;
      change({ roster });
    });
    upload = mine;
  };
  byId("no-roster").onclick = () => {
    const { file, error } = state.options.roster;
    byId("roster").removeAttribute("aria-invalid");
    change({ roster: file || error ? optionsOf(built()).roster : null });
  };
  return { show, refresh, order };
}
