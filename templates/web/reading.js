// Reads a number as answers/reading.py does. The tests give both the same cases.
"use strict";

const UNSIGNED = String.raw`(?:\d+(?:[.,]\d+)*\.?|[.,]\d+)`;
const NUMBER = new RegExp(`^([-+]?) ?(${UNSIGNED})(?: ?/ ?(${UNSIGNED}))? ?(%?)$`);

function readUnsigned(digits, thousands) {
  const grouped =
    /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(digits) && (thousands || /,.*,|\./.test(digits));
  const [whole, places = "", ...more] = digits.replaceAll(",", grouped ? "" : ".").split(".");
  if (more.length) return null;
  const bottom = 10n ** BigInt(places.length);
  return { top: BigInt(whole + places), bottom, places: places.length };
}

/** Gives {word}, or the exact {top, bottom} with its decimal places; null if unreadable. */
function readNumber(response, thousands, { words, longest }) {
  if ([...response].length > longest) return null;
  if (/\p{Nd}[¼-¾⅐-⅞²³¹⁰-₉]|[²³¹⁰-⁹]$/u.test(response.trim())) return null;
  const text = response
    .normalize("NFKC")
    .replace(/[−–—‐]/g, "-")
    .replace(/[⁄∕]/g, "/")
    .toLowerCase()
    .trim()
    .replace(/\s+/g, " ");
  const squeezed = text.replace(/[ .-]/g, "");
  if (Object.hasOwn(words, squeezed)) return { word: words[squeezed] };
  const found = NUMBER.exec(text.replace(/^[=≈ ]+/, ""));
  if (!found) return null;
  const [, sign, above, below, percent] = found;
  const [number, divisor] = [above, below ?? "1"].map((each) => readUnsigned(each, thousands));
  if (!number || !divisor?.top) return null;
  return {
    top: (sign === "-" ? -1n : 1n) * number.top * divisor.bottom,
    bottom: number.bottom * divisor.top * (percent ? 100n : 1n),
    places: below ? null : number.places + (percent ? 2 : 0),
  };
}

/** Below, at or above 0, as the number is to a fraction such as "7/15". */
function compared(number, fraction) {
  const [top, bottom = 1n] = fraction.split("/").map(BigInt);
  return number.top * bottom - top * number.bottom;
}

function within(number, [low, high]) {
  if (number.word || high === undefined) return number.word === low;
  if (low === high) return !compared(number, low);
  return compared(number, low) > 0 && compared(number, high) < 0;
}
