// The review page: its screens, its keys, and saving. The next screen does not wait for the save.
"use strict";

/** By group: the least width and height of a tile in pixels, and the most columns and rows. */
const SIZES = {
  flagged: [290, 140, 4, 4],
  bubbles: [290, 140, 4, 4],
  explain: [600, 200, 1, 3],
  name: [520, 150, 2, 5],
  page: [290, 400, 4, 1],
};
const USUAL_SIZE = [230, 104, 5, 4];
/** A second Enter within this many milliseconds is a slip of the finger. */
const PAUSE = 500;

/** The tiles on the wall, and the place of the chosen one. */
let [shown, chosen] = [[], -1];
/** Whether the next character is added to the chosen tile's text, or takes its place. */
let typing = false;
let [pause, unsaved, saves] = [0, 0, Promise.resolve()];
/** The tiles that were confirmed or skipped, and those whose pictures have been in the window. */
const [passed, seen] = [new Set(), new Set()];
const skipped = new Set();
const pastScreens = [];

const elementOf = (tile) => byId("wall").children[shown.indexOf(tile)];
const isSkipped = (tile) => skipped.has(tile.id);
const waiting = () => wall.tiles.filter((tile) => !passed.has(tile.id));
const tell = (key, n) => (byId("note").textContent = phrase(words[key], { n }));
const fail = (error) => (byId("error").textContent = error.shown ?? words.failed);

function startPause() {
  clearTimeout(pause);
  byId("confirm").setAttribute("aria-disabled", "true");
  pause = setTimeout(() => byId("confirm").removeAttribute("aria-disabled"), PAUSE);
}

function noteSeen() {
  for (const tile of shown) {
    const picture = pictures.get(tile.id);
    const { top, left, bottom, right, height } = picture.getBoundingClientRect();
    const inWindow = height && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
    if (picture.complete && picture.naturalWidth && inWindow) seen.add(tile);
  }
}

/** Shows the first tiles that fit, all of one group. */
function showScreen(tiles = waiting()) {
  const group = tiles[0]?.group;
  const isBox = group && !["explain", "name", "page"].includes(group);
  byId("group").textContent = words[group ? `group ${group}` : wall.tiles.some(isSkipped) ? "only skipped" : "all done"];
  const hint = isBox ? (group === "bubbles" ? "help bubbles" : "help") : `help ${group}`;
  byId("help").textContent = group ? words[hint] : "";
  byId("rubric").hidden = group !== "explain";
  [byId("wall").hidden, byId("done").hidden] = [!group, Boolean(group)];
  for (const id of ["blank", "undefined", "unidentifiable"]) byId(id).hidden = !isBox;
  byId("key").hidden = !isBox && group !== "explain";
  byId("wrong").hidden = byId("reset").hidden = !group || group === "name";
  byId("wrong").lastChild.textContent = ` ${words[group === "page" ? "do dismiss" : "do wrong"]}`;
  for (const id of ["confirm", "whole", "skip"]) byId(id).hidden = !group;

  const [width, height, mostColumns, mostRows] = SIZES[group] ?? USUAL_SIZE;
  const fitting = (room, size, most) => Math.max(1, Math.min(most, Math.floor(room / size)));
  const columns = fitting(byId("wall").clientWidth, width, mostColumns);
  const rows = fitting(byId("desk").clientHeight, height, mostRows);
  byId("wall").style.setProperty("--columns", columns);
  byId("wall").style.setProperty("--rows", rows);
  shown = tiles.filter((tile) => tile.group === group).slice(0, columns * rows);
  const next = waiting().filter((tile) => !shown.some(({ id }) => id === tile.id));
  loadPictures([...shown, ...next.slice(0, 2 * LETTERS.length)]);
  seen.clear();
  byId("wall").replaceChildren(...shown.map(tileElement));
  noteSeen();
  startPause();
  choose(isBox || !group ? -1 : 0);
}

function choose(at) {
  byId("wall").querySelector("[aria-current]")?.removeAttribute("aria-current");
  [chosen, typing] = [at, false];
  const tile = shown[at];
  if (!tile) return byId("desk").focus({ preventScroll: true });
  const element = elementOf(tile);
  element.setAttribute("aria-current", "true");
  if (!element.contains(document.activeElement)) (element.querySelector("input") ?? element).focus();
  if (tile.group === "explain") showRubric(tile);
}

async function showRubric(tile) {
  if (!tile.rubric) byId("rubric").replaceChildren();
  try {
    tile.rubric ??= (await post(address("review-rubric"), { tile: tile.id })).html;
    if (shown[chosen] === tile) byId("rubric").innerHTML = tile.rubric;
    byId("rubric").tabIndex = 0;
  } catch (error) {
    fail(error);
  }
}

function repaint(tile) {
  const element = elementOf(tile);
  element?.classList.toggle("edited", Boolean(editOf(tile)));
  element?.querySelector(".line").replaceChildren(...lineOf(tile));
  element?.querySelector(".earns")?.replaceWith(earnsOf(tile));
}

/** Says something of the chosen tile. Where every tile needs a word, the next is then chosen. */
function say(edit) {
  const tile = shown[chosen];
  if (!tile) return tell("choose first");
  if (tile.group === "name" || (tile.group === "page" && edit?.kind === "key")) return;
  setEdit(tile, edit);
  repaint(tile);
  typing = false;
  if (edit && ["explain", "page"].includes(tile.group)) choose(Math.min(chosen + 1, shown.length - 1));
}

/** Changes the chosen box's text or mark, and shows what it then earns. */
async function retype(change) {
  const tile = shown[chosen];
  if (!tile) return tell("choose first");
  if (!tile.part) return;
  const value = change(editOf(tile)?.value ?? tile.text, tile);
  typing = !SPECIALS.includes(value);
  if (tile.group === "explain") {
    const isMark = /^\d*[.,]?\d+$/.test(value) && Number(value.replace(",", ".")) <= Number(tile.worth);
    setEdit(tile, value ? { kind: "mark", value, verdict: isMark ? "" : "unreadable" } : undefined);
    return repaint(tile);
  }
  setEdit(tile, { kind: "text", value });
  repaint(tile);
  const edit = editOf(tile);
  try {
    const earned = await post(address("review-earns"), { tile: tile.id, text: value });
    if (editOf(tile) !== edit) return;
    setEdit(tile, { ...edit, ...earned });
    repaint(tile);
  } catch (error) {
    fail(error);
  }
}

/** Letters choose tiles, so 1, 2, 3 stand for the options A, B, C. */
function type(character) {
  retype((text, { letters, shape }) => {
    const before = typing ? text : "";
    if (!letters.length) return (before + character).trimStart();
    if (character === " " && !typing) return "";
    const letter = letters[Number(character) - 1];
    if (!letter) return text;
    return before && shape !== "one" ? `${before}, ${letter}` : letter;
  });
}

const erase = () =>
  retype((text, { letters }) => (SPECIALS.includes(text) ? "" : letters.length ? text.replace(/[, ]*.$/, "") : text.slice(0, -1)));

/** Runs after the saves before it. */
function queue(work) {
  unsaved += 1;
  byId("state").textContent = words.saving;
  saves = saves.then(work).catch(fail).then(() => {
    unsaved -= 1;
    if (!unsaved) byId("state").textContent = byId("error").textContent ? "" : words["all saved"];
  });
}

async function send(body) {
  const reply = await post(`${address("review")}?show=${wall.view}`, body);
  wall.tiles = reply.tiles;
  for (const [view, count] of Object.entries(reply.counts)) byId(`count-${view}`).textContent = count;
  return reply;
}

function confirmScreen() {
  if (!shown.length) return;
  if (byId("confirm").hasAttribute("aria-disabled")) return startPause();
  noteSeen();
  const ready = shown.filter((tile) => seen.has(tile) && wordOn(tile));
  const left = shown.filter((tile) => !ready.includes(tile));
  byId("error").textContent = "";
  if (left.length) tell(left.every((tile) => seen.has(tile)) ? "left open" : "left unseen", left.length);
  if (!ready.length) return;
  const screen = { tiles: ready, edits: ready.map(editOf) };
  const said = ready.map(wordOn).filter((word) => word.tile);
  pass(screen);
  if (said.length) queue(() => save(screen, said));
}

function pass(screen) {
  pastScreens.push(screen);
  for (const tile of screen.tiles) passed.add(tile.id);
  showScreen();
}

function skipScreen() {
  if (!shown.length) return;
  for (const tile of shown) skipped.add(tile.id);
  pass({ tiles: shown, edits: shown.map(editOf) });
}

/** A tile that the server did not take comes back, with what was typed on it. */
async function save(screen, said) {
  let back = said.map((word) => word.tile);
  try {
    const reply = await send({ words: said });
    [screen.undo, back] = [reply.undo, [...reply.stale, ...reply.refused]];
    if (reply.refused.length) byId("error").textContent = phrase(words.refused, { n: reply.refused.length });
    if (reply.stale.length) byId("error").textContent = phrase(words.stale, { n: reply.stale.length });
    for (const tile of screen.tiles) if (!back.includes(tile.id) && editOf(tile)) setEdit(tile, undefined);
  } finally {
    for (const id of back) passed.delete(id);
    if (!shown.length) showScreen();
  }
}

function takeBack() {
  const screen = pastScreens.pop();
  if (!screen) return tell("nothing to take back");
  byId("error").textContent = "";
  queue(async () => {
    try {
      if (screen.undo) await send({ undo: screen.undo });
    } catch (error) {
      if (!error.shown) pastScreens.push(screen);
      throw error;
    }
    const ids = screen.tiles.map((tile) => tile.id);
    for (const id of ids) for (const each of [passed, skipped]) each.delete(id);
    screen.tiles.forEach((tile, at) => screen.edits[at] && setEdit(tile, screen.edits[at]));
    const again = wall.tiles.filter((tile) => ids.includes(tile.id));
    showScreen(again.length ? again : undefined);
  });
}

function move(step) {
  const at = chosen < 0 ? 0 : chosen + step;
  if (shown[at]) choose(at);
}

const columnCount = () => Number(byId("wall").style.getPropertyValue("--columns"));
const special = (text) => () => shown[chosen]?.group === "explain" || retype(() => text);
/** By the id of its button: an action's key, and the action. */
const ACTIONS = {
  confirm: ["Enter", confirmScreen],
  key: ["Y", () => say({ kind: "key" })],
  wrong: ["X", () => say({ kind: "wrong" })],
  blank: ["Delete", () => retype(() => "")],
  undefined: ["U", special("undefined")],
  unidentifiable: ["V", special("not identifiable")],
  reset: ["Escape", () => say(undefined)],
  whole: ["W", () => (shown[chosen] ? showPage(shown[chosen]) : tell("choose first"))],
  skip: ["PageDown", skipScreen],
  undo: ["Z", takeBack],
};
const KEYS = {
  ...Object.fromEntries(Object.values(ACTIONS)),
  PageUp: takeBack,
  Backspace: erase,
  ArrowLeft: () => move(-1),
  ArrowRight: () => move(1),
  ArrowUp: () => move(-columnCount()),
  ArrowDown: () => move(columnCount()),
};
const SIGNS = { Period: ".", Comma: ",", Slash: "/", Minus: "-", Space: " " };

/** The key's own character if that is ASCII, or else that of its place on an English keyboard. */
function keyOf({ key, code }) {
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  if (Object.hasOwn(KEYS, key)) return key;
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? SIGNS[code] ?? key;
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = keyOf(event);
  if (byId("sheet").open) {
    if (key === "W" && !event.repeat) byId("sheet").close();
    return;
  }
  if (event.target.matches("input")) {
    if (event.isComposing || !["Enter", "PageDown", "PageUp"].includes(key)) return;
  } else if (event.target.matches("a, button") && ["Enter", " "].includes(key)) return;
  if (event.target === byId("rubric") && key.startsWith("Arrow")) return;
  if (!(Object.hasOwn(KEYS, key) || key.length === 1)) return;
  event.preventDefault();
  if (event.repeat && !/^(Arrow|Backspace)/.test(key)) return;
  byId("note").textContent = "";
  if (Object.hasOwn(KEYS, key)) KEYS[key]();
  else if (!LETTERS.includes(key)) type(key);
  else if (shown[LETTERS.indexOf(key)]) choose(LETTERS.indexOf(key));
  // What is typed next must not land on the tile that was chosen before.
  else choose(-1);
});

for (const [id, [, action]] of Object.entries(ACTIONS)) {
  byId(id).onclick = () => {
    byId("desk").focus({ preventScroll: true });
    action();
  };
}
for (const kind of ["click", "focusin"]) {
  byId("wall").addEventListener(kind, ({ target }) => {
    const at = [...byId("wall").children].indexOf(target.closest(".tile"));
    if (at < 0) return;
    if (at !== chosen) choose(at);
    if (kind === "click" && target.matches("button")) {
      elementOf(shown[at]).focus();
      showPage(shown[at]);
    }
  });
}
byId("wall").addEventListener("load", noteSeen, true);
addEventListener("scroll", noteSeen);
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
showScreen();
