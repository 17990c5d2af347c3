// The quiz in the making. It is its file's YAML as JSON, and the server checks each change.
"use strict";

const SETTINGS = ["title", "date", "instructions", "tolerance", "page", "layout", "language"];
const FLAGS = ["follow_through", "answer_sheet"];
const COUNTS = ["students", "spare", "versions", "variants"];
const keeper = browserKeeper("fairquiz draft", () => sessionStorage);
const state = parsed(keeper.load()) ?? { draft: structuredClone(begin.blank), counts: {} };
const questions = () => state.draft.quiz.questions;
/** Among the questions stand section headings and page breaks. */
const isQuestion = (entry) => !("section" in entry || "page_break" in entry);
const firstQuestion = () => questions().find(isQuestion);
const quizLanguage = () => (state.draft.quiz.language ?? "en").toLowerCase();
const preview = previewer((question) => {
  const quiz = { language: quizLanguage(), questions: [{ ...question, count: "1" }] };
  return { opened: state.draft.opened, quiz };
});

function set(owner, key, value) {
  if (value === "") delete owner[key];
  else owner[key] = value;
}

/** A title, say, can be given in each language. The page shows that of the quiz. */
function inQuizLanguage(value) {
  return typeof value === "string" ? value : (value[quizLanguage()] ?? Object.values(value)[0]);
}

const setting = (key) => inQuizLanguage(state.draft.quiz[key] ?? "");

function changeSetting(key, value) {
  const { quiz } = state.draft;
  if (typeof quiz[key] === "object") quiz[key][quizLanguage()] = value;
  else set(quiz, key, value);
}

let checks = 0;
async function check() {
  keeper.save(state);
  const mine = ++checks;
  try {
    const summary = questions().length ? await post("/quiz/summary", state.draft) : null;
    if (mine !== checks) return;
    clearErrors(document.querySelector(".quiz"));
    byId("summary").textContent = summary ? phrase(words.summary, summary) : "";
    const fields = byId("questions").querySelectorAll("input");
    summary?.points.forEach((points, at) => (fields[at].placeholder = points));
    state.built = summary?.built;
    showClass();
  } catch (error) {
    if (mine !== checks) return;
    clearErrors(document.querySelector(".quiz"));
    showError(error, byId("error-general"));
  }
}

function changed() {
  state.unsaved = true;
  byId("saved").textContent = "";
  return check();
}

function titleOfEntry(entry) {
  if ("section" in entry) return `${words["section row"]}: ${inQuizLanguage(entry.section)}`;
  if ("page_break" in entry) return words["page break row"];
  return (itemOf(entry.item)?.title ?? entry.item ?? entry.topic) + (entry.count ? ` ×${entry.count}` : "");
}

function questionRow(question, at) {
  const item = itemOf(question.item);
  const title = titleOfEntry(question);
  const named = (key) => ({ "aria-label": `${words[key]}: ${title}`, title: words[key] });
  const move = (key, sign, to) => {
    const onclick = () => {
      questions().splice(to, 0, ...questions().splice(at, 1));
      showQuestions();
      const buttons = byId("questions").children[to].querySelectorAll(".move:enabled");
      ([...buttons].find((each) => each.textContent === sign) ?? buttons[0]).focus();
      changed();
    };
    return make("button", { ...named(key), className: "move", onclick, disabled: !questions()[to] }, sign);
  };
  const remove = () => {
    questions().splice(at, 1);
    showQuestions();
    (byId("questions").children[Math.max(at - 1, 0)]?.querySelector("button") ?? byId("review")).focus();
    changed();
  };
  const buttons = [
    move("move up", "↑", at - 1),
    move("move down", "↓", at + 1),
    make("button", { ...named("remove"), onclick: remove }, "×"),
  ];
  const error = make("span", { id: `error-question-${at}`, className: "error", role: "alert" });
  if (!isQuestion(question)) {
    return make("li", {}, make("div", { className: "row between" }, make("strong", {}, title), make("span", { className: "row" }, ...buttons)), error);
  }
  const number = questions().slice(0, at + 1).filter(isQuestion).length;
  const own = [question.case ?? []].flat();
  const titles = new Map(item?.cases);
  const titleOf = (names) => names.split(", ").map((name) => titles.get(name) ?? name).join(", ");
  const cases = make(
    "select",
    {
      ...named("cases"),
      disabled: !item,
      onchange: ({ target }) => {
        set(question, "case", target.value.includes(", ") ? own : target.value);
        preview(question);
        changed();
      },
    },
    new Option(words["all cases"], ""),
    [...new Set([...titles.keys(), own.join(", ")])].filter(Boolean).map((name) => new Option(titleOf(name), name)),
  );
  cases.value = own.join(", ");
  const points = make("input", {
    ...named("points of"),
    id: `question-${at}`,
    type: "text",
    inputMode: "decimal",
    value: question.points ?? "",
    "aria-describedby": `error-question-${at}`,
    oninput: ({ target }) => (set(question, "points", target.value.trim()), changed()),
  });
  const fixed = question.parameters && make("small", { className: "muted" }, words["fixed numbers"]);
  return make(
    "li",
    {},
    make("button", { className: "item", onclick: () => preview(question) }, `${number}. ${title}`, fixed),
    make("div", { className: "row" }, cases, make("label", {}, points, ` ${words.pts}`), ...buttons),
    error,
  );
}

function showQuestions() {
  byId("empty").hidden = questions().length > 0;
  byId("questions").replaceChildren(...questions().map(questionRow));
}

function showClass() {
  const students = state.roster?.students;
  byId("class").hidden = !students;
  byId("unnamed").hidden = Boolean(students);
  byId("as-before").hidden = Boolean(students) || !state.built;
  byId("built").hidden = !state.built;
  byId("students").placeholder = state.built ? "" : "30";
  byId("class-size").textContent = phrase(words["students found"], { n: students?.length });
}

function showNames() {
  const line = ({ id, name }) => make("li", {}, name, " ", make("span", { className: "muted" }, id));
  byId("names").replaceChildren(...(state.roster?.students ?? []).map(line));
  showClass();
}

function showAll() {
  for (const key of SETTINGS) byId(key).value = setting(key);
  byId("language").value = quizLanguage();
  byId("page").value = setting("page").toLowerCase() || "a4";
  byId("layout").value = setting("layout").toLowerCase() || "spacious";
  for (const key of FLAGS) byId(key).checked = /^(true|yes|on)$/i.test(setting(key));
  byId("name").value = state.draft.name;
  for (const key of COUNTS) byId(key).value = state.counts[key] ?? "";
  for (const box of document.getElementsByName("format")) {
    box.checked = (state.formats ?? ["pdf"]).includes(box.value);
  }
  showQuestions();
  showNames();
}

function add(question) {
  questions().push(question);
  showQuestions();
  preview(question);
  changed();
}

async function open(kind, name) {
  if (state.unsaved && questions().length && !confirm(words["really leave"])) return;
  try {
    byId("error-start").textContent = "";
    state.draft = kind === "blank" ? structuredClone(begin.blank) : await post("/quiz/open", { [kind]: name });
    Object.assign(state, { unsaved: false, counts: {} }, kind === "file" && { roster: null });
    showAll();
    if (firstQuestion()) preview(firstQuestion());
    await check();
  } catch (error) {
    showError(error, byId("error-start"));
  }
}

function noteSaved(draft) {
  Object.assign(state.draft, { opened: draft.opened, digest: draft.digest });
  state.unsaved = false;
  keeper.save(state);
  byId("saved").textContent = phrase(words["saved as"], { name: draft.opened });
}

/** Does something with the whole quiz, and goes to the field at fault if that fails. */
function action(button, work) {
  button.onclick = async () => {
    clearErrors();
    if (!questions().length) return (byId("error-questions").textContent = words["no questions"]);
    button.disabled = true;
    try {
      await work();
    } catch (error) {
      showError(error, byId("error-general")).scrollIntoView({ block: "center" });
    }
    button.disabled = false;
  };
}

action(byId("save"), async () => noteSaved(await post("/quiz/save", state.draft)));
action(byId("build"), async () => {
  await check();
  const formats = state.formats ?? ["pdf"];
  const needsPapers = !state.built && formats.some((each) => each === "pdf" || each === "html");
  const students = state.roster ? "" : state.counts.students || (needsPapers ? "30" : "");
  const order = { draft: state.draft, formats, roster: state.roster?.file, counts: { ...state.counts, students } };
  const started = await postAgreed("/quiz/build", order);
  if (!started) return;
  noteSaved(started.draft);
  location.href = await waitFor(started, byId("working"));
});

for (const key of SETTINGS) {
  byId(key).oninput = ({ target }) => {
    changeSetting(key, target.value);
    if (key === "language") showAll(), preview();
    changed();
  };
}
for (const key of COUNTS) {
  byId(key).oninput = ({ target }) => ((state.counts[key] = target.value), keeper.save(state));
}
byId("name").oninput = ({ target }) => ((state.draft.name = target.value.trim()), changed());
for (const key of FLAGS) {
  byId(key).onchange = ({ target }) => (changeSetting(key, target.checked ? "true" : ""), changed());
}
byId("formats").onchange = () => {
  state.formats = [...byId("formats").querySelectorAll(":checked")].map((box) => box.value);
  keeper.save(state);
};
byId("roster").onchange = async ({ target }) => {
  const form = new FormData();
  form.set("file", target.files[0] ?? "");
  clearErrors(target.parentElement);
  try {
    state.roster = await post("/roster", form);
    byId("class").open = true;
  } catch (error) {
    showError(error, byId("error-roster"));
  }
  keeper.save(state);
  showNames();
};
byId("no-roster").onclick = () => {
  [state.roster, byId("roster").value] = [null, ""];
  keeper.save(state);
  showNames();
};
byId("start").onchange = ({ target }) => {
  const [kind, ...name] = target.value.split(":");
  target.value = "";
  open(kind, name.join(":"));
};
byId("review").onclick = () => open("ready", "review");

listBank(preview, add);
showAll();
preview(firstQuestion() ?? { item: (itemOf("rate-from-table") ?? begin.items[0]).id });
check();
{
  const asked = new URLSearchParams(location.search);
  history.replaceState(null, "", "/");
  if (asked.has("open")) open("file", asked.get("open"));
  if (asked.has("add")) {
    const failed = (error) => showError(error, byId("error-start"));
    const asQuestion = (each) => (typeof each === "string" ? { item: each } : each);
    post("/quiz/open", { add: asked.get("add") }).then(asQuestion).then(add, failed);
  }
}
