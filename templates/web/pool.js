// The offline drill's questions, and its marks. Python has worked out all that is looked up here.
"use strict";

const fraction = (text) => ratio(...text.split("/").map(BigInt));

function within(number, [low, high]) {
  if (number.word || high === undefined) return number.word === low;
  if (low === high) return !compared(number, fraction(low));
  return compared(number, fraction(low)) > 0 && compared(number, fraction(high)) < 0;
}

/** Where the key is not whole, a comma is read the other way if that makes it right. */
function numberIn(response, { key, right, thousands }, grammar) {
  const twoWays = response.includes(",") && key?.includes("/");
  const other = twoWays && readNumber(response, !thousands, grammar);
  return other && within(other, right) ? other : readNumber(response, thousands, grammar);
}

/** The verdict on a number that is neither right nor a known mistake. */
function missVerdict(number, { key, right, measure }) {
  const { top, bottom, places, percent } = number;
  if (places === undefined || !key) return "wrong";
  if (places && !compared(number, shortened(fraction(key), places))) return "too coarse";
  const share = { top, bottom: 100n * bottom, places: places + 2 };
  const unsigned = measure === "value" && !percent && within(share, right);
  return unsigned && shortensTo(fraction(key), share) ? "no percent sign" : "wrong";
}

/** The verdict on a response and what to say of it, or null if it is unreadable. */
function lookUp(shape, marking, response, pool) {
  const { stated } = marking;
  const outcome = (verdict, feedback = "") => ({ response, verdict, feedback, stated });
  if (!response.trim()) return outcome("blank");
  if (shape === "lines") return outcome("for the teacher");
  if (shape === "number") {
    const number = numberIn(response, marking, pool.grammar);
    if (!number) return null;
    if (within(number, marking.right)) return outcome("right");
    const known = marking.wrong.filter(([interval]) => within(number, interval));
    if (known.length) return outcome("wrong", known.map(([, said]) => said).join(""));
    return outcome(missVerdict(number, marking));
  }
  const labels = response.match(/[A-Z]/g) ?? [];
  const right = [marking.right].flat();
  if (shape === "sequence" && [...labels].sort().join() !== [...right].sort().join()) return null;
  if (labels.join() === right.join()) return outcome("right");
  const earned =
    shape === "many"
      ? labels.reduce((sum, label) => sum + marking.shares[label], 0) > 0
      : labels.some((label, place) => label === right[place]);
  const said = labels.map((label) => marking.wrong[label] ?? "").join("");
  return outcome(earned ? "partly right" : "wrong", said);
}

async function unpack(slot, number) {
  for (const [size, packed] of slot.batches) {
    if (number < size) {
      const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
      const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
      return (await new Response(stream).json())[number];
    }
    number -= size;
  }
}

function poolSource(pool, keeper) {
  const [NEW, TRIED, MISSED, LEARNED] = [0, 1, 2, 3];
  const sizes = pool.slots.map((slot) => slot.batches.reduce((sum, [size]) => sum + size, 0));
  // For each slot: its standing, the turn at which it was last asked, and its next variant.
  const fresh = () => ({
    turn: 0,
    slots: sizes.map((size) => [NEW, 0, Math.floor(Math.random() * size)]),
    // For each slot: the questions tried, and those answered right without hints.
    counts: sizes.map(() => [0, 0]),
    round: null,
  });
  const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
  const isList = (value, length, test) =>
    Array.isArray(value) && value.length === length && value.every(test);
  const usable = (kept) =>
    isCount(kept?.turn) &&
    isList(kept.slots, sizes.length, (each) => isList(each, 3, isCount) && each[0] <= LEARNED);
  let state = fresh();
  let variant;

  // Another tab may have moved on, and its marks must not be written over.
  function refresh() {
    const kept = keeper.working ? parsed(keeper.load()) : null;
    if (!usable(kept)) return;
    const counted = isList(kept.counts, sizes.length, (each) => isList(each, 2, isCount));
    const { counts } = counted ? kept : fresh();
    state = { ...kept, counts, round: state.round ?? kept.round };
  }

  const outcomes = () =>
    state.round.responses.map((response, at) =>
      lookUp(variant.parts[at].shape, variant.markings[at], response, pool),
    );
  const isMiss = ({ verdict }) => verdict !== "right" && verdict !== "for the teacher";
  const learned = () => state.slots.filter(([standing]) => standing === LEARNED).length;

  function view() {
    keeper.save(state, learned() / sizes.length);
    const { slot, number, hints, responses } = state.round;
    const done = responses.length === variant.parts.length;
    const items = pool.slots.map(({ title }, id) => {
      const [standing] = state.slots[id];
      return { id, title, standing: ["untried", "to repeat", "to repeat", "is learned"][standing] };
    });
    return {
      id: [pool.name, slot, number, state.slots[slot][1]].join(" "),
      title: pool.slots[slot].title,
      stem: variant.stem,
      parts: variant.parts,
      outcomes: outcomes(),
      steps: done ? variant.steps : variant.steps.slice(0, hints),
      more: hints < variant.steps.length,
      topics: [{ share: learned() / sizes.length, items }],
      kept: keeper.where,
      notices: keeper.working ? [] : ["not kept"],
    };
  }

  /** Missed questions come first, but not twice running. Every third turn favours a new one. */
  function chosen(last) {
    const order = [...(state.turn % 3 === 0 ? [NEW, MISSED] : [MISSED, NEW]), TRIED, LEARNED];
    const rank = (slot) => (slot === last ? order.length : order.indexOf(state.slots[slot][0]));
    const [first] = [...sizes.keys()].sort(
      (a, b) => rank(a) - rank(b) || state.slots[a][1] - state.slots[b][1],
    );
    return first;
  }

  async function ask(slot) {
    const own = state.slots[slot];
    const number = own[2] % sizes[slot];
    variant = await unpack(pool.slots[slot], number);
    state.round = { slot, number, responses: [], hints: 0 };
    [own[1], own[2]] = [++state.turn, number + 1];
    return view();
  }

  /** A question is tried at its first answer, and right at its last. */
  function count() {
    const { slot, responses, hints } = state.round;
    const counts = state.counts[slot];
    if (responses.length === 1) counts[0]++;
    const all = outcomes();
    const right = !all.some(isMiss) && all.some(({ verdict }) => verdict === "right");
    // The first answer may be from before the progress was cleared in another tab.
    if (right && !hints && all.length === variant.parts.length && counts[1] < counts[0]) counts[1]++;
  }

  const refreshed = (work) => async (value) => (refresh(), work(value));
  return {
    start: refreshed(async () => {
      try {
        const { slot, number, hints } = state.round;
        variant = await unpack(pool.slots[slot], number);
        if (variant && [slot, hints].every(isCount) && outcomes().every(Boolean)) return view();
      } catch {
        // There is no question to go on with, or this build no longer has it.
      }
      return ask(chosen());
    }),
    next: refreshed(() => ask(chosen(state.round.slot))),
    another: refreshed(() => ask(state.round.slot)),
    item: refreshed(ask),
    hint: refreshed(() => (state.round.hints++, view())),
    answer: refreshed((response) => {
      const { slot, responses, hints } = state.round;
      const at = responses.length;
      const outcome = lookUp(variant.parts[at].shape, variant.markings[at], response, pool);
      if (!outcome) return null;
      responses.push(response);
      keeper.answered?.(`Q${slot + 1}-${at + 1}`, response, outcome.verdict);
      const own = state.slots[slot];
      const solved = hints && own[0] !== LEARNED ? TRIED : LEARNED;
      if (outcomes().some(isMiss)) own[0] = MISSED;
      else if (at + 1 === variant.parts.length) own[0] = solved;
      count();
      return view();
    }),
    /** By item, the questions tried and right. */
    practice() {
      refresh();
      const items = new Map();
      pool.slots.forEach(({ item }, slot) => {
        const sums = state.counts[slot].map((n, at) => n + (items.get(item)?.[at] ?? 0));
        if (sums[0]) items.set(item, sums);
      });
      return Object.fromEntries(items);
    },
    reset() {
      keeper.clear();
      state = fresh();
      return ask(0);
    },
  };
}
