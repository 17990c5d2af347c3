// The grid of answers. A row stays in the browser too, until the server has saved it.
"use strict";

const PAGE = 50;
const { build, parts, rows } = embedded("grid");
const keeper = browserKeeper(`fairquiz grid ${build}`);
const stored = () => new Map(parsed(keeper.load()) ?? []);
const unsaved = stored();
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

function field(row, label, value, change, more = {}) {
  const oninput = ({ target }) => {
    change(target.value);
    target.className = "";
    unsaved.set(row.code, typedIn(row, target.dataset.part ?? target.dataset.who));
    keep(row.code);
    byId("state").textContent = "";
  };
  const name = `${label}, ${row.name || row.code}`;
  return make("input", { type: "text", autocomplete: "off", "aria-label": name, value, oninput, ...more });
}

function line(row, at) {
  const who = row.unnamed
    ? ["id", "name"].map((key) => field(row, words[key], row[key], (text) => (row[key] = text), { placeholder: words[key], "data-who": key }))
    : make("small", {}, `${row.name} ${row.id}`);
  const cell = (name) =>
    row.cells[name] && field(row, name, row.cells[name][0], (text) => (row.cells[name] = [text]), { "data-part": name });
  const element = make(
    "tr",
    { "data-at": at, id: `row-${row.code}` },
    make("th", { scope: "row" }, make("code", {}, row.code), " ", who),
    make("td", { className: "score" }),
    parts.map((name) => make("td", {}, cell(name))),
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
    const marked = await post(location.pathname, sent);
    for (const each of sent.filter((each) => unsaved.get(each.code) === each)) {
      const row = rows.find(({ code }) => code === each.code);
      const blank = Object.fromEntries(Object.keys(row.cells).map((name) => [name, [""]]));
      const { cells = blank, score, provisional } = marked[each.code] ?? {};
      for (const name in row.cells) {
        const [held, ...marking] = cells[name];
        row.cells[name] = [each.untouched.includes(name) ? held : each.cells[name], ...marking];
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
byId("rows").onkeydown = (event) => {
  const { target, key, shiftKey, isComposing } = event;
  if (isComposing) return;
  const at = Number(target.closest("tr").dataset.at);
  const inputs = [...target.closest("tr").querySelectorAll("input")];
  const beside = inputs[inputs.indexOf(target) + (shiftKey ? -1 : 1)];
  if (key === "ArrowDown" || key === "ArrowUp") goTo(at + (key === "ArrowUp" ? -1 : 1), target.dataset.part);
  else if (key === "Enter" && beside) beside.focus(), beside.select();
  else if (key === "Enter" || key === "Escape") {
    byId("find").value = rows[at + 1]?.code ?? "";
    byId("find").focus();
    byId("find").select();
  } else return;
  event.preventDefault();
};
byId("finder").onsubmit = (event) => {
  event.preventDefault();
  const wanted = byId("find").value.trim().toLowerCase();
  const matching = (test) =>
    rows.filter((row) => [row.code, row.id, row.name].some((each) => test(each.toLowerCase())));
  const exact = matching((each) => each === wanted);
  const found = exact.length ? exact : matching((each) => each.includes(wanted));
  const problem = phrase(words[found.length ? "papers found" : "no paper found"], { n: found.length });
  byId("error-find").textContent = found.length === 1 ? "" : problem;
  if (found.length === 1) goTo(rows.indexOf(found[0]));
};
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
byId("find").value = (rows.find((row) => !row.score) ?? rows[0])?.code ?? "";
byId("find").focus();
byId("find").select();
save();
