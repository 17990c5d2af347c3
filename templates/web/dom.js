// What every page's script uses.
"use strict";

const byId = (id) => document.getElementById(id);
const embedded = (id) => JSON.parse(byId(id).textContent);

/** Children that are strings stay text. Only `innerHTML` takes markup, and that is Python's. */
function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

const phrase = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** What is too wide scrolls, so the keyboard must reach it. */
function reachWideText(root) {
  for (const each of root.querySelectorAll(".text")) {
    if (each.scrollWidth > each.clientWidth) each.tabIndex = 0;
  }
}

/** Keeps a value in the browser. Where that is refused, `working` turns false. */
function browserKeeper(name, storage = () => localStorage) {
  const keeper = { where: "kept in browser", working: true };
  const tried = (work) => {
    try {
      return work();
    } catch {
      keeper.working = false;
      return null;
    }
  };
  keeper.load = () => tried(() => storage().getItem(name));
  keeper.save = (state) => tried(() => storage().setItem(name, JSON.stringify(state)));
  keeper.clear = () => tried(() => storage().removeItem(name));
  return keeper;
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
