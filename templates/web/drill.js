// The drill page. Its `source` asks and marks, offline or on the server, and gives a view to show.
"use strict";

function drill(source, top = document.body) {
  const words = embedded("words");
  const text = (html, tag = "div") => make(tag, { className: "text", innerHTML: html });
  const row = (...children) => make("div", { className: "row" }, ...children);
  const button = (label, onclick, more) =>
    make("button", { type: "button", onclick, ...more }, label);
  const last = (selector) => [...document.querySelectorAll(selector)].at(-1);
  const draft = browserKeeper(`fairquiz draft ${location.pathname}`, () => sessionStorage);
  const openFields = () => [...document.querySelectorAll("#parts form [name]")];
  let view;
  let acted = false;

  /** Asks the source, shows its view, and moves the focus to what is new. */
  async function act(action, value) {
    const card = byId("question");
    if (card.hasAttribute("data-busy")) return;
    card.toggleAttribute("data-busy", true);
    acted = true;
    try {
      const next = await source[action](value);
      if (next === null) return refuse(words.unreadable);
      // A hint leaves what has been typed, unless another tab has answered this part.
      const hinted = action === "hint" && next.outcomes.length === view.outcomes.length;
      view = next;
      if (!hinted) showQuestion();
      if (action === "start") restoreDraft();
      else if (!hinted) draft.clear();
      showRest();
      if (hinted) focusOn(last("#steps .text > div"));
      else if (action === "answer" || action === "hint") {
        last("#parts form")?.scrollIntoView({ block: "nearest" });
        focusOn(last(".outcome"));
      } else if (action !== "start") {
        top.scrollIntoView();
        focusOn(byId("title"));
      }
    } catch (error) {
      const place = byId("error") ?? byId("notice");
      place.textContent = error.shown ?? words[view ? "failed" : (source.failure ?? "needs script")];
      place.scrollIntoView({ block: "nearest" });
    } finally {
      card.toggleAttribute("data-busy", false);
    }
  }

  /** A double tap acts once, since its second half would land on what the first brought up. */
  function ignoreSecondTaps() {
    const [MILLISECONDS, PIXELS] = [400, 40];
    let [touch, repeated] = [null, false];
    // Not every phone counts taps in a click's `detail`.
    const onpointerdown = (event) => {
      repeated =
        touch &&
        event.timeStamp - touch.timeStamp < MILLISECONDS &&
        Math.hypot(event.x - touch.x, event.y - touch.y) < PIXELS;
      touch = event.pointerType === "touch" ? event : null;
    };
    const onclick = (event) => {
      acted &&= event.detail > 1 || (event.detail === 1 && repeated);
      if (!acted) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("pointerdown", onpointerdown, true);
    addEventListener("click", onclick, true);
  }

  /** Where a view has an `id`, an answer not yet sent outlasts a reload or a change of language. */
  function keepDraft() {
    const fields = openFields().map(({ value, checked }) => ({ value, checked }));
    if (view.id) draft.save({ id: view.id, part: view.outcomes.length, fields });
  }

  function restoreDraft() {
    const kept = parsed(draft.load());
    if (!view.id || kept?.id !== view.id || kept.part !== view.outcomes.length) return;
    openFields().forEach((field, at) => Object.assign(field, kept.fields[at]));
  }

  function edited() {
    unrefuse();
    keepDraft();
  }

  function focusOn(element) {
    if (element.tabIndex < 0) element.tabIndex = -1;
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  }

  function refuse(lead = "") {
    const { kind } = view.parts[view.outcomes.length];
    byId("error").textContent = `${lead} ${words[`how ${kind}`] ?? ""}`.trim();
    byId("error").scrollIntoView({ block: "nearest" });
    const all = openFields();
    const field = all.find((each) => !each.value.trim()) ?? all[0];
    field.setAttribute("aria-invalid", "true");
    field.focus();
  }

  function unrefuse() {
    byId("error").textContent = "";
    for (const field of byId("parts").querySelectorAll("[aria-invalid]")) {
      field.removeAttribute("aria-invalid");
    }
  }

  function option([label, html], control, className = "") {
    const children = [control, make("strong", {}, `${label}.`), text(html, "span")];
    return make(control ? "label" : "div", { className: `option ${className}` }, children);
  }

  const box = (more) =>
    make("input", {
      type: "text",
      name: "answer",
      autocomplete: "off",
      autocapitalize: "none",
      spellcheck: false,
      ...more,
    });

  /** A phone's number pad has no fraction bar, minus or letters. */
  function numberField(part, prompt) {
    const input = box({
      inputMode: "decimal",
      "aria-label": words["you wrote"],
      "aria-describedby": `${prompt} error`,
    });
    const key = (label, change, name = label) =>
      button(label, () => (change(), edited(), input.focus()), {
        "aria-label": name,
        // The pad would close if the field lost the focus.
        onmousedown: (event) => event.preventDefault(),
      });
    const insert = () => input.setRangeText("/", input.selectionStart, input.selectionEnd, "end");
    const flip = () => (input.value = input.value.replace(/^-?/, (sign) => (sign ? "" : "-")));
    return row(
      input,
      key("/", insert, words["fraction bar"]),
      key("±", flip, words.sign),
      part.words.map((word) => key(word, () => (input.value = word))),
    );
  }

  function fields({ shape, labels, options }, prompt) {
    if (shape === "cells") {
      const cells = labels.map((name) => make("label", {}, name, box()));
      return make("div", { className: "cells" }, cells);
    }
    if (shape === "sequence") {
      const entries = () => ["", ...labels].map((each) => new Option(each));
      const menu = () => make("select", { name: "answer" }, entries());
      const place = (_, at) => make("label", {}, phrase(words.position, { n: at + 1 }), menu());
      const places = make("div", { className: "row places" }, options.map(place));
      return [...options.map((each) => option(each)), places];
    }
    if (shape === "lines") {
      return make("textarea", { name: "answer", rows: 4, "aria-labelledby": prompt });
    }
    const type = shape === "many" ? "checkbox" : "radio";
    const control = ([value]) => make("input", { type, name: "answer", value });
    return options.map((each) => option(each, control(each)));
  }

  function answerForm(part, prompt) {
    const onsubmit = (event) => {
      event.preventDefault();
      const values = new FormData(event.target).getAll("answer").map((each) => each.trim());
      if (!values.length || !values.every(Boolean)) return refuse();
      act("answer", values.join(part.shape === "cells" ? "; " : ", "));
    };
    // This Enter ends a syllable, and not the answer. Safari tells of that only by the key code.
    const onkeydown = (event) => {
      const composing = event.isComposing || event.keyCode === 229;
      if (composing && event.key === "Enter" && event.target.type === "text") event.preventDefault();
    };
    const actions = [
      make("button", { className: "main" }, words.check),
      button(words.hint, () => act("hint"), { id: "hint" }),
      button(words["give up"], () => act("answer", "")),
      button(words.skip, () => act("next")),
    ];
    return make(
      "form",
      { onsubmit, onkeydown, oninput: edited },
      part.shape === "number"
        ? numberField(part, prompt)
        : make("fieldset", { "aria-labelledby": prompt }, fields(part, prompt)),
      make("p", { id: "error", className: "error", role: "alert" }),
      make("div", { className: "row actions" }, actions),
    );
  }

  function marked({ shape, options }, { response, verdict, stated, feedback }) {
    const tone = { right: "right", wrong: "wrong" }[verdict] ?? "";
    const said = make("strong", { className: "verdict" }, words[verdict]);
    const own = response && make("span", {}, `${words["you wrote"]}: ${response}`);
    const outcome = make(
      "div",
      { className: `outcome text ${tone}` },
      make("p", {}, said, " ", own),
      shape !== "lines" && stated !== response && make("p", {}, `${words.answer} ${stated}`),
      feedback && make("div", { className: "feedback", innerHTML: feedback }),
    );
    const has = (labels, label) => shape !== "sequence" && labels.split(", ").includes(label);
    const shade = ([label]) => (has(stated, label) ? "key" : has(response, label) ? "slip" : "");
    return [...options.map((each) => option(each, null, shade(each))), outcome];
  }

  function showQuestion() {
    byId("question").hidden = false;
    byId("title").textContent = view.title;
    byId("stem").innerHTML = view.stem;
    const shown = view.parts.slice(0, view.outcomes.length + 1).map((part, at) => {
      const prompt = Object.assign(text(part.prompt), { id: `prompt${at}` });
      const letter = `"(${String.fromCharCode(97 + at)}) "`;
      if (view.parts.length > 1) prompt.style.setProperty("--letter", letter);
      const outcome = view.outcomes[at];
      const rest = outcome ? marked(part, outcome) : answerForm(part, prompt.id);
      return make("div", { className: "part" }, prompt, rest);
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
    // A screen reader would say it again at every step.
    const notice = view.notices.map((each) => words[each] ?? each).join(" ");
    if (byId("notice").textContent !== notice) byId("notice").textContent = notice;
    byId("kept").textContent = view.notices.includes("not kept") ? "" : words[view.kept];
    showProgress();
    reachWideText(byId("question"));
  }

  function showProgress() {
    const entry = ({ id, title, standing }) => {
      const className = { "is learned": "learned", "to repeat": "repeat" }[standing] ?? "";
      const mark = make("small", { className }, words[standing]);
      return make("li", {}, button([make("span", {}, title), " ", mark], () => act("item", id)));
    };
    const topic = ({ title, share, items }) => {
      const percent = make("span", { className: "muted" }, `${Math.round(100 * share)}%`);
      return make(
        "div",
        {},
        title && make("h3", {}, `${title} `, percent),
        make("progress", { value: share, "aria-label": title ?? words.progress }),
        make("ul", {}, items.map(entry)),
      );
    };
    const all = view.topics.flatMap((each) => each.items);
    const n = all.filter((each) => each.standing === "is learned").length;
    byId("learned").textContent = phrase(words.learned, { n, of: all.length });
    byId("topics").replaceChildren(...view.topics.map(topic));
  }

  byId("next").onclick = () => act("next");
  byId("another").onclick = () => act("another");
  byId("reset").onclick = () => confirm(words["really reset"]) && act("reset");
  ignoreSecondTaps();
  act("start");
}
