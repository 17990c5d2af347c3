// The grid of answers. A row stays in the browser too, until the server has saved it.
"use strict";

const PAGE = 50;
const CHOICES = 8;
const COULD_BE_AN_ANSWER = /^[\x20-\x7e]{0,5}$/;
const { build, parts, rows, markPattern } = embedded("grid");
const isMark = (text) => new RegExp(`^(?:${markPattern})$`, "i").test(text.trim());
const keeper = browserKeeper(`fairquiz grid ${build}`);
const stored = () => new Map(parsed(keeper.load()) ?? []);
const unsaved = stored();
let { elsewhere } = embedded("grid");
let first = 0;

/** One row at a time, since another tab may have rows there too. */
function keep(code) {
  const all = stored();
  if (unsaved.has(code)) all.set(code, unsaved.get(code));
  else all.delete(code);
  if (all.size) keeper.save([...all]);
  else keeper.clear();
}

function typedIn(row, part) {
  const cells = Object.fromEntries(Object.entries(row.cells).map(([name, [text]]) => [name, text]));
  const untouched = (unsaved.get(row.code)?.untouched ?? [...Object.keys(cells), "id", "name"]).filter((name) => name !== part);
  return { code: row.code, cells, untouched, ...(row.unnamed && { id: row.id, name: row.name }) };
}

/** Widens a box to its text. A Korean letter takes the room of two. */
const fit = (input) => (input.style.width = `${Math.min(input.value.replace(/[^\x00-\xff]/g, "xx").length, 30) + 2}ch`);

/** Tab does not reach a box from outside, where it would land on the first paper. */
function field(row, label, value, change, more = {}) {
  const name = `${label}, ${row.name || row.code}`;
  const input = make("input", { type: "text", autocomplete: "off", tabIndex: -1, "aria-label": name, value, ...more });
  input.oninput = () => {
    change(input.value);
    input.className = "";
    fit(input);
    unsaved.set(row.code, typedIn(row, input.dataset.part ?? input.dataset.who));
    keep(row.code);
    byId("state").textContent = "";
  };
  fit(input);
  return input;
}

/** Clearing a mark brings back the answer under it, also before the row is saved. */
function answerField(row, name) {
  const input = field(row, name, row.cells[name][0], (text) => (row.cells[name] = [text]), { "data-part": name });
  let [answer, hadMark] = ["", false];
  input.onfocus = () => {
    hadMark = isMark(input.value);
    if (!hadMark) answer = input.value;
  };
  input.addEventListener("input", () => (hadMark ||= isMark(input.value)));
  input.onblur = () => {
    if (!hadMark || input.value.trim() || !answer) return;
    input.value = answer;
    input.oninput();
  };
  return input;
}

/** A link to each script that this row's student has under another code. */
function otherWork(row) {
  return (elsewhere[row.code] ?? []).map((key) => {
    const href = `${location.pathname.replace("/grid/", "/history/")}?who=${encodeURIComponent(key)}`;
    return make("a", { href, tabIndex: -1 }, phrase(words["work elsewhere"], { key }));
  });
}

function showOtherWork() {
  for (const row of rows.slice(first, first + PAGE)) {
    byId(`row-${row.code}`).querySelector(".elsewhere").replaceChildren(...otherWork(row));
  }
}

const awaitsAnswers = (row) => !row.score && !elsewhere[row.code];

function line(row, at) {
  const who = row.unnamed
    ? ["id", "name"].map((key) => field(row, words[key], row[key], (text) => (row[key] = text), { placeholder: words[key], "data-who": key }))
    : make("small", {}, `${row.id} ${row.name}`);
  const element = make(
    "tr",
    { "data-at": at, id: `row-${row.code}` },
    make("th", { scope: "row" }, make("code", {}, row.code), " ", who, make("small", { className: "elsewhere" }, otherWork(row))),
    parts.map((name) => make("td", {}, row.cells[name] && answerField(row, name))),
    make("td", { className: "score" }),
  );
  showMarks(row, element);
  return element;
}

function showMarks(row, element = byId(`row-${row.code}`)) {
  if (!element) return;
  element.querySelector(".score").textContent = (row.score ?? "") + (row.provisional ? " ?" : "");
  for (const input of element.querySelectorAll("[data-part]")) {
    const [text, verdict, mark] = row.cells[input.dataset.part];
    if (input.value !== text) input.value = text;
    fit(input);
    input.className = verdict ? verdict.replaceAll(" ", "-") : "";
    input.title = verdict ? `${words[`verdict ${verdict}`]} ${mark}` : "";
    input.setAttribute("aria-invalid", verdict === "unreadable");
  }
}

function showPage(start) {
  first = start;
  byId("rows").replaceChildren(...rows.slice(first, first + PAGE).map((row, at) => line(row, first + at)));
  byId("pager").hidden = rows.length <= PAGE;
  byId("back").disabled = first === 0;
  byId("forth").disabled = first + PAGE >= rows.length;
}

function goTo(at, part) {
  if (!rows[at]) return;
  if (at < first || at >= first + PAGE) showPage(at - (at % PAGE));
  const element = byId(`row-${rows[at].code}`);
  const input = element.querySelector(`[data-part="${part}"]`) ?? element.querySelector("input");
  input.focus();
  input.select();
}

let saving = Promise.resolve();
/** One request at a time. Tells whether everything is saved. */
const save = () => (saving = saving.then(send));

async function send() {
  const sent = [...unsaved.values()];
  if (!sent.length) return true;
  byId("state").textContent = words.saving;
  try {
    const saved = await post(location.pathname, sent);
    elsewhere = saved.elsewhere;
    showOtherWork();
    for (const each of sent.filter((each) => unsaved.get(each.code) === each)) {
      const row = rows.find(({ code }) => code === each.code);
      const blank = Object.fromEntries(Object.keys(row.cells).map((name) => [name, [""]]));
      const { cells = blank, score, provisional } = saved.marked[each.code] ?? {};
      for (const name in row.cells) {
        const [held, ...marking] = cells[name];
        const isTyped = !each.untouched.includes(name) && each.cells[name].trim();
        row.cells[name] = [isTyped ? each.cells[name] : held, ...marking];
      }
      showMarks(Object.assign(row, { score, provisional }));
      unsaved.delete(each.code);
      keep(each.code);
    }
    byId("state").textContent = unsaved.size ? "" : words["all saved"];
    byId("error-general").textContent = "";
    return true;
  } catch (error) {
    byId("state").textContent = "";
    showError(error, byId("error-general"));
    return false;
  }
}

byId("rows").addEventListener("focusout", ({ target, relatedTarget }) => {
  if (target.closest("tr") !== relatedTarget?.closest("tr")) save();
});

/**
 * Calls `act` once for each key, and it tells whether it used the key.
 * An input method takes Enter or Tab to end its syllable, and only some then send the key again.
 * To move before that would carry the syllable into the next box.
 */
function onKey(element, act) {
  let taken = null;
  element.onkeydown = (event) => {
    const isComposing = event.isComposing || event.keyCode === 229;
    taken = isComposing && /^(Enter|NumpadEnter|Tab)$/.test(event.code) ? event : null;
    if (!isComposing && act(event.key, event)) event.preventDefault();
  };
  element.onkeyup = (event) => {
    if (taken?.code !== event.code || event.isComposing) return;
    act(taken.code.replace("Numpad", ""), taken);
    taken = null;
  };
}

function toFinder(code) {
  byId("find").value = code;
  byId("find").focus();
  byId("find").select();
}

onKey(byId("rows"), (key, { target, shiftKey }) => {
  const at = Number(target.closest("tr").dataset.at);
  const inputs = [...target.closest("tr").querySelectorAll("input")];
  const beside = inputs[inputs.indexOf(target) + (shiftKey ? -1 : 1)];
  const isOnward = key === "Enter" || key === "Tab";
  if (key === "ArrowDown" || key === "ArrowUp") goTo(at + (key === "ArrowUp" ? -1 : 1), target.dataset.part);
  else if (isOnward && beside) beside.focus(), beside.select();
  else if (isOnward || key === "Escape") toFinder(rows.slice(at + 1).find(awaitsAnswers)?.code ?? "");
  else return false;
  return true;
});

function offer(found, problem = "") {
  const choice = (row) => make("button", { tabIndex: -1, onclick: () => enter(row) }, `${row.code} ${row.id} ${row.name}`);
  byId("found").replaceChildren(...found.slice(0, CHOICES).map(choice));
  byId("error-find").textContent = problem;
}

function enter(row) {
  offer([]);
  goTo(rows.indexOf(row));
}

/** An answer typed here by mistake must open no paper, so a partial or short match is only offered. */
function find() {
  const plain = (text) => text.normalize().trim().toLowerCase();
  const wanted = plain(byId("find").value);
  const matching = (test) => rows.filter((row) => wanted && [row.code, row.id, row.name].map(plain).some(test));
  const exact = matching((each) => each === wanted);
  if (exact.length === 1 && !COULD_BE_AN_ANSWER.test(wanted)) return enter(exact[0]);
  const found = exact.length ? exact : matching((each) => each.includes(wanted));
  offer(found, phrase(words[found.length ? "papers found" : "no paper found"], { n: found.length }));
  byId("find").select();
}

onKey(byId("find"), (key) => {
  if (key === "Enter") find();
  else if (key === "ArrowDown") byId("found").firstChild?.focus();
  else return false;
  return true;
});
onKey(byId("found"), (key, { target }) => {
  if (key === "ArrowDown") target.nextSibling?.focus();
  else if (key === "ArrowUp") (target.previousSibling ?? byId("find")).focus();
  else return false;
  return true;
});
byId("find").oninput = () => offer([]);
byId("back").onclick = () => showPage(first - PAGE);
byId("forth").onclick = () => showPage(first + PAGE);
byId("finish").onclick = async (event) => {
  event.preventDefault();
  if (await save()) location.href = byId("finish").href;
};
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

for (const [code, { cells, untouched, ...who }] of unsaved) {
  const row = rows.find((each) => each.code === code);
  if (!row) unsaved.delete(code);
  else for (const name in Object.assign(row, who).cells) row.cells[name] = [cells[name] ?? ""];
}
showPage(0);
toFinder(rows.find(awaitsAnswers)?.code ?? "");
save();
