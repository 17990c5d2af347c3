// Reads a number by the steps of answers/parse.py and answers/arithmetic.py, with the patterns
// of answers/grammar.py. The tests give both languages the same cases.
"use strict";

class Unreadable extends Error {}

function need(condition) {
  if (!condition) throw new Unreadable();
}

/** What `read` gives, or null if it finds its text unreadable. */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return null;
    throw error;
  }
}

const magnitude = (n) => (n < 0n ? -n : n);

/** In lowest terms, with the sign on top. */
function ratio(top, bottom = 1n) {
  need(bottom);
  let [a, b] = [magnitude(top), magnitude(bottom)];
  while (b) [a, b] = [b, a % b];
  if (bottom < 0n) a = -a;
  return { top: top / a, bottom: bottom / a };
}

/** Below, at or above 0, as one ratio is to another. */
const compared = (a, b) => a.top * b.bottom - b.top * a.bottom;

/** Rounded half away from zero, or cut off. */
function shortened({ top, bottom }, places, cut = false) {
  const scale = 10n ** BigInt(places);
  const half = cut ? 0n : top < 0n ? -bottom : bottom;
  return ratio((2n * top * scale + half) / (2n * bottom), scale);
}

const shortensTo = (exact, decimal) =>
  [false, true].some((cut) => !compared(shortened(exact, decimal.places, cut), decimal));

/** Gives {top, bottom}, with `places` for a decimal and `percent` for a percentage. */
function evaluate(text, thousands, { patterns, limits }) {
  const closing = { "(": ")", "[": "]", "{": "}" };
  need((text.match(/[([{]/g) ?? []).length <= limits.brackets);
  const tokens = text.match(new RegExp(patterns.token, "g")) ?? [];
  const take = (...wanted) => (wanted.includes(tokens[0]) ? tokens.shift() : "");

  function bounded(value) {
    const largest = 10n ** BigInt(limits.length);
    need(magnitude(value.top) <= largest && value.bottom <= largest);
    return value;
  }
  const times = (a, b) => bounded(ratio(a.top * b.top, a.bottom * b.bottom));
  const over = (a, b) => times(a, { top: b.bottom, bottom: b.top });

  function power({ top, bottom }, exponent) {
    const n = magnitude(exponent.top);
    need(exponent.bottom === 1n && n <= limits.power && (top || exponent.top > 0n));
    const base = exponent.top < 0n ? ratio(bottom, top) : { top, bottom };
    return bounded({ top: base.top ** n, bottom: base.bottom ** n });
  }

  function decimal(token) {
    const [digits, exponent] = token.split("e");
    const grouped = digits.match(patterns.grouped) && (thousands || /,.*[,.]/.test(digits));
    const [whole, decimals = "", ...more] = digits.replaceAll(",", grouped ? "" : ".").split(".");
    need(!more.length);
    const value = ratio(BigInt(whole + decimals), 10n ** BigInt(decimals.length));
    if (!exponent) return { ...value, places: decimals.length };
    const scaled = times(value, power(ratio(10n), ratio(BigInt(exponent))));
    return { ...scaled, places: Math.max(0, decimals.length - exponent) };
  }

  function sum() {
    let term = product();
    for (let sign; (sign = take("+", "-")); ) {
      need(!take("+", "-"));
      const { top, bottom } = product();
      const added = (sign === "+" ? top : -top) * term.bottom;
      term = bounded(ratio(term.top * bottom + added, term.bottom * bottom));
    }
    return term;
  }

  function product() {
    let term = factor();
    for (let sign, last; (sign = take("*", "/")); last = sign) {
      need(sign !== "/" || last !== "/");
      term = (sign === "*" ? times : over)(term, factor());
    }
    return term;
  }

  function factor() {
    const sign = take("+", "-");
    let term = atom();
    if (take("^")) term = power(term, factor());
    if (take("%")) {
      const places = term.places === undefined ? undefined : term.places + 2;
      term = { ...ratio(term.top, term.bottom * 100n), places, percent: true };
    }
    return sign === "-" ? { ...term, top: -term.top } : term;
  }

  function atom() {
    const token = tokens.shift() ?? "";
    if (token === "frac") return over(atom(), atom());
    if (/\d/.test(token)) return decimal(token);
    need(Object.hasOwn(closing, token));
    const term = sum();
    need(take(closing[token]));
    return term;
  }

  const term = sum();
  need(!tokens.length);
  return term;
}

/** Gives {word}, or a number as `evaluate` does; null if unreadable. */
function readNumber(response, thousands, grammar) {
  const { patterns, words, limits } = grammar;
  const replaced = (text, pattern, by = "") => text.replace(new RegExp(pattern, "g"), by);
  const rewritten = (text, rewrites) => rewrites.reduce((so, each) => replaced(so, ...each), text);

  function special(text, found) {
    const sides = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
    const [before, after] = sides.map((side) => replaced(side, patterns.reason));
    need(!replaced(unlabelled(before), patterns.filler) && !replaced(after, patterns.filler));
    return { word: words[replaced(found[0], "[ .-]")] };
  }

  function unlabelled(text) {
    const found = text.match(patterns.label);
    return found && isLabel(found[1].trim()) ? unlabelled(text.slice(found[0].length)) : text;
  }

  const isLabel = (text) =>
    !replaced(text, patterns.subscript).match(patterns.not_in_label) && !attempt(() => member(text));

  function member(written) {
    let text = rewritten(written, patterns.member);
    const [mixed, sign, whole, top, bottom, percent] = text.match(patterns.mixed) ?? [];
    if (mixed && BigInt(top) < BigInt(bottom)) {
      text = `${sign}(${whole}+${top}/${bottom})${percent}`;
    }
    const term = evaluate(text, thousands, grammar);
    const range = term.top <= 0n && text.match(patterns.difference);
    return { ...term, sure: !range && !text.match(patterns.doubtful) };
  }

  function chain(text) {
    const texts = replaced(text, patterns.remark, "=$1").split(new RegExp(patterns.equals));
    if (!texts[0]) texts.shift();
    need(texts.length <= limits.members);
    const exactness = ({ places }) => places ?? Number.MAX_SAFE_INTEGER;
    const terms = texts.map(member).sort((a, b) => exactness(b) - exactness(a));
    need(terms.some(({ sure }) => sure));
    need(terms.every((exact, at) => terms.slice(at + 1).every((other) => agree(exact, other))));
    return terms[0];
  }

  function agree(exact, other) {
    const { top, bottom, places } = other;
    if (!compared(exact, other)) return true;
    const twoDigits = places && magnitude(top) * 10n ** BigInt(places) >= 10n * bottom;
    return (twoDigits || places >= 3) && shortensTo(exact, other);
  }

  return attempt(() => {
    need([...response].length <= limits.length);
    const folded = rewritten(response, patterns.before_folding).normalize("NFKC").toLowerCase();
    const text = rewritten(rewritten(folded, patterns.signs), patterns.notation);
    const found = text.match(patterns.special);
    return found ? special(text, found) : chain(unlabelled(text));
  });
}
