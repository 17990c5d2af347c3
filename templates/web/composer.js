// The quiz in the making. It is its file's YAML as JSON, and the server checks each change.
"use strict";

const SETTINGS = ["title", "date", "instructions", "tolerance", "page", "layout", "language", "seed"];
const FLAGS = ["follow_through", "answer_sheet"];
const asked = new URLSearchParams(location.search);
const blankDraft = () => ({ quiz: { questions: [] }, name: "", folder: "", overrides: {} });
/** `unsaved` is for the quiz, and `unbuilt` for the options, which no file holds. */
const blankState = () => ({
  draft: blankDraft(),
  options: optionsOf(null),
  built: null,
  exists: false,
  notes: {},
  followsPage: true,
  unsaved: false,
  unbuilt: false,
});
const keeper = draftKeeper(begin.folder);
const state = keeper.load(!asked.has("build") && !asked.has("open")) ?? { id: Math.random(), ...blankState() };
const options = optionsForm(state, () => ((state.unbuilt = true), keeper.save(state)));
const questions = () => state.draft.quiz.questions;
/** Among the questions stand section headings and page breaks. */
const isQuestion = (entry) => !("section" in entry || "page_break" in entry);
const firstQuestion = () => questions().find(isQuestion);
const quizLanguage = () => (state.draft.overrides.language ?? state.draft.quiz.language ?? "en").toLowerCase();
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

const setting = (key) => inQuizLanguage(state.draft.overrides[key] ?? state.draft.quiz[key] ?? "");

/** What is typed over a ready quiz's text stands in every language. A file keeps its others. */
function changeSetting(key, value) {
  const { quiz, overrides, opened } = state.draft;
  delete overrides[key];
  if (opened && typeof quiz[key] === "object") quiz[key][quizLanguage()] = value;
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
    for (const key of ["name", "folder"]) byId(key).placeholder = summary?.[key] ?? "";
    state.exists = summary?.exists ?? state.exists;
  } catch (error) {
    if (mine !== checks) return;
    clearErrors(document.querySelector(".quiz"));
    showError(error, byId("error-general"));
  }
  options.refresh();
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

/** The quiz file names a build by its path from the file's own folder. */
function showAvoided() {
  const { quiz, opened, folder } = state.draft;
  const up = "../".repeat((opened ?? "").split("/").length - 1);
  const others = begin.builds.filter(([name]) => name !== folder);
  const titles = new Map(others.map(([name, title]) => [up + name, `${title} (${name})`]));
  const chosen = [quiz.avoid ?? []].flat();
  const box = (value) => make("input", { type: "checkbox", value, checked: chosen.includes(value) });
  const paths = [...new Set([...chosen, ...titles.keys()])];
  byId("avoided").replaceChildren(...paths.map((path) => make("label", {}, box(path), " ", titles.get(path) ?? path)));
  byId("avoid").hidden = !paths.length;
}

function showAll() {
  if (state.followsPage) state.draft.quiz.language = begin.language;
  for (const key of SETTINGS) byId(key).value = setting(key);
  byId("language").value = quizLanguage();
  byId("page").value = setting("page").toLowerCase() || "a4";
  byId("layout").value = setting("layout").toLowerCase() || "spacious";
  for (const key of FLAGS) byId(key).checked = /^(true|yes|on)$/i.test(setting(key));
  byId("name").value = state.draft.name;
  byId("folder").value = state.draft.folder;
  byId("recovered").textContent = state.notes[begin.language]?.join("\n") ?? "";
  showQuestions();
  showAvoided();
  options.show();
}

function add(question) {
  questions().push(question);
  showQuestions();
  preview(question);
  changed();
}

/** Fetches a quiz, and shows the state that `stateWith` makes of it, if any. */
async function start(kind, name, stateWith) {
  try {
    byId("error-start").textContent = "";
    const opened = kind === "blank" ? { draft: blankDraft(), notes: {} } : await post("/quiz/open", { [kind]: name });
    Object.assign(state, stateWith(opened));
    byId("saved").textContent = "";
    showAll();
    if (firstQuestion()) preview(firstQuestion());
    await check();
  } catch (error) {
    showError(error, byId("error-start"));
  }
}

/** The class and the formats stay for another quiz, unless either quiz has a build with its own. */
function open(kind, name) {
  return start(kind, name, ({ draft, built, notes }) => {
    const ownOptions = built || state.built;
    if ((state.unsaved || (state.unbuilt && ownOptions)) && !confirm(words["really leave"])) return;
    const kept = ownOptions ? { options: optionsOf(built) } : { options: state.options, unbuilt: state.unbuilt };
    return { ...blankState(), ...kept, draft, built: built && { ...built, name: draft.name }, notes, followsPage: kind === "blank" || kind === "ready" };
  });
}

/** Fills an empty quiz, and keeps all that has been typed. */
function useReview() {
  return start("ready", "review", ({ draft }) => {
    const own = state.draft;
    const name = own.name || (own.quiz.title ? "" : draft.name);
    const quiz = { ...draft.quiz, ...own.quiz, questions: draft.quiz.questions };
    return { draft: { ...own, name, quiz } };
  });
}

function noteSaved({ name, opened, digest }) {
  Object.assign(state.draft, { name, opened, digest });
  Object.assign(state, { unsaved: false, followsPage: false });
  keeper.save(state);
  byId("name").value = name;
  byId("saved").textContent = phrase(words["saved as"], { name: opened });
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
  const started = await postAgreed("/quiz/build", { ...(await options.order()), draft: state.draft });
  if (!started) return;
  noteSaved(started.draft);
  const address = await waitFor(started, byId("working"));
  // "Make a quiz" now starts another, and Back opens this one.
  Object.assign(state, blankState());
  keeper.save(state);
  history.replaceState(null, "", `/?${new URLSearchParams({ build: started.folder })}`);
  location.href = address;
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

for (const key of SETTINGS) {
  byId(key).oninput = ({ target }) => {
    changeSetting(key, target.value);
    if (key === "language") {
      state.followsPage = false;
      showAll();
      preview();
    }
    changed();
  };
}
byId("name").oninput = ({ target }) => {
  const { draft, built } = state;
  draft.name = target.value.trim();
  // Under another name, it is another quiz, with a folder of its own.
  if (built && ["", built.folder].includes(draft.folder)) {
    byId("folder").value = draft.folder = draft.name === built.name ? built.folder : "";
  }
  changed();
};
byId("folder").oninput = ({ target }) => ((state.draft.folder = target.value.trim()), changed());
byId("avoid").onchange = () => {
  const paths = [...byId("avoid").querySelectorAll(":checked")].map((box) => box.value);
  set(state.draft.quiz, "avoid", paths.length ? paths : "");
  changed();
};
for (const key of FLAGS) {
  byId(key).onchange = ({ target }) => (changeSetting(key, target.checked ? "true" : ""), changed());
}
byId("start").onchange = ({ target }) => {
  const [kind, ...name] = target.value.split(":");
  target.value = "";
  open(kind, name.join(":"));
};
byId("review").onclick = useReview;

keeper.watch(state, () => state.unsaved || state.unbuilt);
listBank(preview, add);
showAll();
preview(firstQuestion() ?? { item: (itemOf("rate-from-table") ?? begin.items[0]).id });
check();
history.replaceState(null, "", "/");
// Another language shows the quiz as it is now, and does not open or add anything again.
for (const link of document.querySelectorAll("a[data-language]")) link.search = `lang=${link.dataset.language}`;
if (asked.has("build")) open("build", asked.get("build"));
if (asked.has("open")) open("file", asked.get("open"));
if (asked.has("add")) {
  const failed = (error) => showError(error, byId("error-start"));
  const asQuestion = (each) => (typeof each === "string" ? { item: each } : each);
  post("/quiz/open", { add: asked.get("add") }).then(asQuestion).then(add, failed);
}
