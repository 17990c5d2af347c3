// Keeps the drill's progress in an LMS, by SCORM 1.2.
"use strict";

function findApi() {
  for (const start of [window, window.opener]) {
    for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
      try {
        if (frame.API) return frame.API;
      } catch {
        // A frame of another site cannot be looked into.
      }
    }
  }
  return null;
}

function scormKeeper() {
  const api = findApi();
  if (!api || String(api.LMSInitialize("")) !== "true") return null;
  const get = (name) => api.LMSGetValue(`cmi.${name}`);
  const set = (name, value) => api.LMSSetValue(`cmi.${name}`, String(value));
  const began = Date.now();
  let best = Number(get("core.score.raw")) || 0;
  let interactions = Number(get("interactions._count")) || 0;
  let open = true;
  addEventListener("pagehide", () => {
    if (!open) return;
    open = false;
    set("core.session_time", new Date(Date.now() - began).toISOString().slice(11, 19));
    api.LMSFinish("");
  });
  const keeper = {
    where: "kept in lms",
    working: true,
    load: () => get("suspend_data"),
    clear() {},
    answered(id, response, verdict) {
      const at = `interactions.${interactions++}`;
      set(`${at}.id`, id);
      set(`${at}.type`, "fill-in");
      set(`${at}.student_response`, response.replace(/\s+/g, " ").slice(0, 255));
      set(`${at}.result`, { right: "correct", "for the teacher": "neutral" }[verdict] ?? "wrong");
    },
    /** The best score stands, so that more practice never costs marks. */
    save(state, share) {
      const texts = [state, { ...state, round: null }].map((each) => JSON.stringify(each));
      best = Math.max(best, Math.round(100 * share));
      set("suspend_data", texts.find((text) => text.length <= 4096));
      set("core.score.min", 0);
      set("core.score.max", 100);
      set("core.score.raw", best);
      set("core.lesson_status", best === 100 ? "completed" : "incomplete");
      set("core.exit", "suspend");
      keeper.working = String(api.LMSCommit("")) === "true";
    },
  };
  return keeper;
}
