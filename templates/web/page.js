// What the served pages share.
"use strict";

/** Sends JSON or a form. A refusal throws, with its message as `shown` and perhaps its `field`. */
async function post(address, body) {
  const isForm = body instanceof FormData;
  const response = await fetch(address, {
    method: "POST",
    headers: isForm ? {} : { "Content-Type": "application/json" },
    body: isForm ? body : JSON.stringify(body),
  });
  const data = await response.json();
  if (response.ok) return data;
  throw Object.assign(new Error(data.error), data, { shown: data.error, status: response.status });
}
