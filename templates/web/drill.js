// The drill page. Its `source` asks and marks, offline or on the server, and gives a view to show.
"use strict";

function drill(source) {
  const words = embedded("words");
  const text = (html) => make("div", { className: "text", innerHTML: html });
  const button = (label, onclick, more = {}) => make("button", { type: "button", onclick, ...more }, label);
  let view;
  let busy = false;

  /** Asks the source, shows its view, and moves the focus to what is new. */
  async function act(action, value) {
    if (busy) return;
    busy = true;
    try {
      const next = await source[action](value);
      if (next === null) return refuse(words.unreadable);
      const typing = action === "hint" && next.title === view.title;
      view = next;
      if (!typing) showQuestion();
      showRest();
      if (action === "answer") focusOn([...document.querySelectorAll(".outcome")].at(-1));
      else if (typing) focusOn(byId("steps").querySelector(".text").lastElementChild);
      else if (action !== "start") focusOn(byId("title"), "start");
    } catch (error) {
      byId("notice").textContent = error.shown ?? words[view ? "failed" : "needs script"];
      byId("notice").scrollIntoView({ block: "nearest" });
    } finally {
      busy = false;
    }
  }

  function focusOn(element, block = "nearest") {
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
    (block === "start" ? document.body : element).scrollIntoView({ block });
  }

  function refuse(lead = "") {
    const form = byId("parts").querySelector("form");
    const { kind } = view.parts[view.outcomes.length];
    form.querySelector(".error").textContent = `${lead} ${words[`how ${kind}`]}`.trim();
    const field = form.querySelector("input, select, textarea");
    field.setAttribute("aria-invalid", "true");
    field.focus();
  }

  function option([label, html], control) {
    return make(control ? "label" : "div", { className: "option" }, control, make("strong", {}, `${label}.`), make("span", { innerHTML: html }));
  }

  const box = (more) =>
    make("input", { type: "text", name: "answer", inputMode: "decimal", autocomplete: "off", spellcheck: false, ...more });

  /** A phone's number pad has no fraction bar, minus or letters. */
  function numberField(part, prompt) {
    const input = box({ "aria-label": words["you wrote"], "aria-describedby": `${prompt} error` });
    const key = (label, change, name = label) =>
      button(label, () => (change(), input.focus()), { "aria-label": name });
    const insert = () => input.setRangeText("/", input.selectionStart, input.selectionEnd, "end");
    const flip = () => (input.value = input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`);
    const wordKeys = part.words.map((word) => key(word, () => (input.value = word)));
    return [
      make("div", { className: "row" }, input, key("/", insert, words["fraction bar"]), key("±", flip, words.sign)),
      wordKeys.length > 0 && make("div", { className: "row" }, wordKeys),
    ];
  }

  function fields(part, prompt) {
    const group = (...children) => make("fieldset", { "aria-labelledby": prompt }, ...children);
    if (part.kind === "number") return numberField(part, prompt);
    if (part.kind === "explain") return make("textarea", { name: "answer", rows: 4, "aria-labelledby": prompt });
    if (part.kind === "construct") {
      const cells = ["TP", "FP", "FN", "TN"].map((name) => make("label", {}, name, box({ inputMode: "text" })));
      return group(make("div", { className: "cells" }, cells));
    }
    if (part.kind === "order") {
      const labels = () => ["", ...part.options.map(([label]) => label)].map((each) => new Option(each));
      const places = part.options.map((_, at) =>
        make("label", {}, `${phrase(words.position, { n: at + 1 })} `, make("select", { name: "answer" }, labels())),
      );
      return group(part.options.map((each) => option(each)), make("div", { className: "row" }, places));
    }
    const type = part.kind === "select" ? "checkbox" : "radio";
    return group(part.options.map((each) => option(each, make("input", { type, name: "answer", value: each[0] }))));
  }

  function answerForm(part, prompt) {
    const onsubmit = (event) => {
      event.preventDefault();
      const values = new FormData(event.target).getAll("answer").map((each) => each.trim());
      if (!values.length || !values.every(Boolean)) return refuse();
      act("answer", values.join(part.kind === "construct" ? "; " : ", "));
    };
    return make(
      "form",
      { onsubmit },
      fields(part, prompt),
      make("p", { id: "error", className: "error", role: "alert" }),
      make(
        "div",
        { className: "row" },
        make("button", { className: "main" }, words.check),
        button(words.hint, () => act("hint"), { id: "hint" }),
        make("span", { className: "quiet" }, button(words["give up"], () => act("answer", "")), button(words.skip, () => act("next"))),
      ),
    );
  }

  function marked(part, { response, verdict, stated, feedback }) {
    const tone = { right: "right", wrong: "wrong" }[verdict] ?? "";
    const lines = [
      make("p", {}, make("strong", { className: "verdict" }, words[verdict]), response && ` ${words["you wrote"]}: ${response}`),
      part.kind !== "explain" && make("p", {}, `${words.answer} ${stated}`),
    ];
    return [
      part.options.map((each) => option(each)),
      make("div", { className: `outcome text ${tone}` }, lines, feedback && make("div", { innerHTML: feedback })),
    ].flat();
  }

  function showQuestion() {
    byId("question").hidden = false;
    byId("title").textContent = view.title;
    byId("stem").innerHTML = view.stem;
    const shown = view.parts.slice(0, view.outcomes.length + 1).map((part, at) => {
      const prompt = Object.assign(text(part.prompt), { id: `prompt${at}` });
      const outcome = view.outcomes[at];
      const section = make("div", { className: "part" }, prompt, outcome ? marked(part, outcome) : answerForm(part, prompt.id));
      if (view.parts.length > 1) section.style.setProperty("--letter", `"(${String.fromCharCode(97 + at)}) "`);
      return section;
    });
    byId("parts").replaceChildren(...shown);
  }

  function showRest() {
    const done = view.outcomes.length === view.parts.length;
    const [heading, steps] = byId("steps").children;
    byId("steps").hidden = !view.steps.length;
    heading.textContent = done ? words.solution : words.hints;
    steps.replaceChildren(...view.steps.map((html) => make("div", { innerHTML: html })));
    byId("after").hidden = !done;
    if (!done) byId("hint").disabled = !view.more;
    Object.assign(byId("lab"), { hidden: !view.lab, href: view.lab ?? "" });
    byId("notice").textContent = view.notices.map((each) => words[each] ?? each).join(" ");
    byId("kept").textContent = words[view.kept];
    showProgress();
    reachWideText(byId("question"));
  }

  function showProgress() {
    const learned = (items) =>
      phrase(words.learned, { n: items.filter((each) => each.standing === "is learned").length, of: items.length });
    const entry = ({ id, title, standing }) => {
      const className = { "is learned": "learned", "to repeat": "repeat" }[standing] ?? "";
      const mark = make("small", { className }, `${className === "learned" ? "✓ " : ""}${words[standing]}`);
      return make("li", {}, button([make("span", {}, title), mark], () => act("item", id)));
    };
    byId("learned").textContent = learned(view.topics.flatMap((topic) => topic.items));
    byId("topics").replaceChildren(
      ...view.topics.flatMap(({ title, share, items }) => [
        title ? make("h3", {}, `${title} `, make("span", { className: "muted" }, `${Math.round(100 * share)}%`)) : "",
        make("progress", { value: share, "aria-label": title ?? words.progress }),
        make("ul", {}, items.map(entry)),
      ]),
    );
  }

  byId("next").onclick = () => act("next");
  byId("another").onclick = () => act("another");
  byId("reset").onclick = () => confirm(words["really reset"]) && act("reset");
  act("start");
}
