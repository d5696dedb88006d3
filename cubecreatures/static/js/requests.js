export function csrfToken() {
  // The cookie first, because signing in on another tab outdates the page's copy.
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? document.body.dataset.csrf;
}

// Asks for JSON, and posts `fields` as a form if there are any. A refusal's body has `detail`.
export async function ask(url, fields) {
  const response = await fetch(url, {
    method: fields ? "POST" : "GET",
    headers: { Accept: "application/json", "X-CSRFToken": csrfToken() },
    body: fields && new URLSearchParams(fields),
    signal: AbortSignal.timeout?.(15000),
  });
  const body = response.status === 204 ? null : await response.json();
  return { ok: response.ok, status: response.status, body };
}
