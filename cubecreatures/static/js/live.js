// Live pages poll with the version that they hold.
import { ask } from "./requests.js";

const offline = document.getElementById("offline");

// Calls `changed`, and waits for it, whenever the table's version isn't `version()`.
// Returns a function to call after the player acts, since an answer is then likely soon.
export function watch(url, version, changed) {
  let lastChange = Date.now();
  let wake = () => {};

  function pause() {
    const quiet = Date.now() - lastChange;
    if (document.hidden) return 10000;
    return quiet < 2000 ? 200 : quiet < 60000 ? 800 : 2500;
  }

  function hurry() {
    lastChange = Date.now();
    wake();
  }

  (async () => {
    while (version() !== undefined) {
      try {
        const { status } = await ask(`${url}?version=${version()}`);
        if (status === 404) return location.reload();
        if (status === 200) {
          await changed();
          lastChange = Date.now();
        }
        offline.hidden = status < 500;
      } catch (error) {
        offline.hidden = false;
        console.warn(error);
      }
      await new Promise((resolve) => {
        wake = resolve;
        setTimeout(resolve, pause());
      });
    }
  })();

  document.addEventListener("visibilitychange", hurry);
  addEventListener("online", hurry);
  return hurry;
}

// The simple way: <div id="…" data-poll="{{ table.poll_url }}" data-version="…"> is replaced by the
// same element of the page's own address, until that has no data-poll. If the new page lacks the
// element, the whole page loads.
const liveId = document.querySelector("[data-poll]")?.id;
const live = () => document.getElementById(liveId);

async function refresh() {
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const fresh = page.getElementById(liveId);
  if (!fresh) return new Promise(() => location.reload());
  // The player's own request may have brought a later version meanwhile.
  if (Number(fresh.dataset.version) <= Number(live().dataset.version)) return;
  // Replacing the form that is asking a question would lose the answer.
  if (document.getElementById("confirm").open) return;
  const opened = [...live().querySelectorAll("details[id][open]")].map((details) => details.id);
  for (const details of fresh.querySelectorAll("details[id]")) details.open ||= opened.includes(details.id);
  htmx.swap(live(), fresh.outerHTML, { swapStyle: "outerHTML" });
}

if (liveId) {
  const hurry = watch(live().dataset.poll, () => live()?.dataset.poll && live().dataset.version, refresh);
  document.addEventListener("htmx:afterRequest", hurry);
}
