// The tiles of the review page: their pictures, what was typed on them, and how they look.
"use strict";

const words = embedded("words");
const wall = embedded("review");
const address = (route) => `/${route}/${wall.build.split("/").map(encodeURIComponent).join("/")}`;
const LETTERS = "ABCDEFGHIJKLMNOPQRST";
const SPECIALS = ["undefined", "not identifiable"];

// What was typed on a tile stays in the browser until the server has it.
const keeper = browserKeeper(`fairquiz review ${wall.build}`);
const keptEdits = () => parsed(keeper.load()) ?? {};
const edits = keptEdits();
const editOf = (tile) => (edits[tile.id]?.stamp === tile.stamp ? edits[tile.id] : undefined);

function setEdit(tile, edit) {
  edits[tile.id] = edit && { ...edit, stamp: tile.stamp };
  keeper.save({ ...keptEdits(), [tile.id]: edits[tile.id] });
}

let pictures = new Map();

/** Loads the pictures of these tiles, and lets go of all others. */
function loadPictures(tiles) {
  const loaded = pictures;
  pictures = new Map();
  for (const { id, page, box, margin } of tiles) {
    const query = new URLSearchParams([["page", page], ["margin", margin], ...box.map((each) => ["box", each])]);
    const src = `${address("review-picture")}?${query}`;
    const old = loaded.get(id);
    const usable = old?.getAttribute("src") === src && (!old.complete || old.naturalWidth);
    pictures.set(id, usable ? old : make("img", { src, alt: words.picture }));
  }
}

const folded = (text) => text.normalize("NFKC").toLowerCase().trim();
const studentLabel = ({ name, id }) => [name, id].filter(Boolean).join(" · ");

/** The students whose id or name is this text, or else those whose id or name holds it. */
function studentsLike(text) {
  const wanted = folded(text);
  if (!wanted) return [];
  const exact = wall.roster.filter((each) => [each.id, each.name].map(folded).includes(wanted));
  return exact.length ? exact : wall.roster.filter((each) => folded(studentLabel(each)).includes(wanted));
}

/** What confirming says of a tile: a word for the server, "as it is", or null if it needs more. */
function wordOn(tile) {
  const edit = editOf(tile);
  if (!edit && wall.view === "yours") return "as it is";
  const said = (kind, value = "", name = "") => ({ tile: tile.id, stamp: tile.stamp, kind, value, name });
  if (tile.group === "page") return edit ? said("dismiss") : null;
  if (tile.group === "name") {
    if (edit?.kind === "written") return (edit.value + edit.name).trim() ? said("written", edit.value, edit.name) : null;
    const fitting = studentsLike(edit?.value ?? "");
    return fitting.length === 1 ? said("student", fitting[0].code) : null;
  }
  if (edit) return edit.verdict === "unreadable" ? null : said(edit.kind, edit.value);
  return tile.points === "" ? null : said("text", tile.text);
}

/** The text under a box's picture, whether that is the page's own word, and the points. */
function readingOf(tile) {
  const edit = editOf(tile);
  if (edit?.kind === "key") return [words[tile.group === "explain" ? "full marks" : "is right"], true, tile.worth];
  if (edit?.kind === "wrong") return [words["is wrong"], true, "0"];
  if (edit?.kind === "mark") return [edit.value, false, edit.verdict ? "" : edit.value];
  if (!edit && tile.marked && !tile.text) return [words["your mark"], true, tile.points];
  if (tile.group === "explain") return [words["no mark"], true, ""];
  const [text, points] = edit ? [edit.value, edit.points] : [tile.text, tile.points];
  if (SPECIALS.includes(text)) return [words[text], true, points];
  return text ? [text, false, points] : [words.blank, true, points];
}

function earnsOf(tile) {
  const [, , points] = readingOf(tile);
  const share = points === tile.worth ? "full" : points === "0" ? "none" : "";
  const earns = points === undefined ? "…" : points || "?";
  return make("span", { className: `earns ${share}` }, `${earns}/${tile.worth}`);
}

function boxLine(tile) {
  const [text, isWord] = readingOf(tile);
  const key = tile.group !== "explain" && [`${words.key} `, make("b", {}, tile.key)];
  return [
    make("span", { className: isWord ? "reading word" : "reading", title: text }, text),
    make("span", { className: "key muted", title: tile.key }, key),
  ];
}

function matchText(tile) {
  const typed = editOf(tile)?.value ?? "";
  const fitting = studentsLike(typed);
  if (fitting.length === 1) return `→ ${studentLabel(fitting[0])}`;
  return typed.trim() ? phrase(words["students fit"], { n: fitting.length }) : "";
}

function nameLine(tile) {
  const field = (label, value, more) =>
    make("input", { type: "text", autocomplete: "off", placeholder: words[label], "aria-label": words[label], value, ...more });
  const edit = editOf(tile);
  if (wall.roster.length) {
    const match = make("span", { className: "match", role: "status" }, matchText(tile));
    const find = field("find student", edit?.value ?? "");
    find.setAttribute("list", "roster");
    find.oninput = () => {
      setEdit(tile, find.value ? { kind: "student", value: find.value } : undefined);
      match.textContent = matchText(tile);
    };
    return [find, match];
  }
  const id = field("written id", edit?.value ?? tile.student[0]);
  const name = field("written name", edit?.name ?? tile.student[1]);
  id.oninput = name.oninput = () => setEdit(tile, { kind: "written", value: id.value, name: name.value });
  return [id, name];
}

function pageLine(tile) {
  const dismissed = editOf(tile) && make("span", { className: "reading word" }, words.dismissed);
  return [make("span", { className: "why" }, tile.why), dismissed].filter(Boolean);
}

const lineOf = (tile) => ({ name: nameLine, page: pageLine })[tile.group]?.(tile) ?? boxLine(tile);

function tileElement(tile, at) {
  const head = make(
    "div",
    { className: "head" },
    tile.group !== "name" && make("kbd", {}, LETTERS[at]),
    tile.part && make("b", {}, tile.part),
    make("span", { className: "who muted" }, tile.who),
    tile.flag && make("span", { className: "flag" }, words[`flag ${tile.flag}`]),
    make("button", { tabIndex: -1 }, words["open page"]),
    tile.part && earnsOf(tile),
  );
  const className = editOf(tile) ? "tile edited" : "tile";
  const line = make("div", { className: "line" }, lineOf(tile));
  return make("li", { className, tabIndex: -1, "data-tile": tile.id }, head, pictures.get(tile.id), line);
}

/** Opens the tile's whole page, with a frame around its box. */
function showPage({ page, box }) {
  const frame = make("span");
  const [left, top, width, height] = box.map((share) => `${100 * share}%`);
  Object.assign(frame.style, { left, top, width, height });
  const src = `${address("review-picture")}?${new URLSearchParams({ page })}`;
  byId("sheet-page").replaceChildren(make("img", { src, alt: words["do whole"] }), frame);
  byId("sheet").showModal();
  frame.scrollIntoView({ block: "center" });
}

byId("roster").append(...wall.roster.map((each) => make("option", { value: studentLabel(each) })));
