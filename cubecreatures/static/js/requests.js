export function csrfToken() {
  // The cookie first, because signing in on another tab outdates the page's copy.
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? document.body.dataset.csrf;
}

// Asks for JSON, and posts `fields` as a form if there are any. A refusal's body has `detail`.
// A write needs a `key` (see unanswered.js), unless it carries its table's version.
export async function ask(url, fields, key) {
  const response = await fetch(url, {
    method: fields ? "POST" : "GET",
    headers: { Accept: "application/json", "X-CSRFToken": csrfToken(), ...(key && { "X-Once": key }) },
    body: fields && new URLSearchParams(fields),
    // A write goes on, even if its page is left.
    keepalive: Boolean(key),
    signal: AbortSignal.timeout?.(15000),
  });
  const body = response.status === 204 ? null : await response.json();
  return { ok: response.ok, status: response.status, body };
}
