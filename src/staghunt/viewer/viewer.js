// Every page works without this. It adds the keys, and follows a run in progress.
"use strict";

const typing = () => document.activeElement.matches("input[type=search], select");

function move(by) {
  const stops = [...document.querySelectorAll("[data-stop], .score a, figure summary")];
  const shown = stops.filter((stop) => stop.checkVisibility());
  const next = shown[Math.max(shown.indexOf(document.activeElement) + by, 0)];
  next?.focus();
  next?.scrollIntoView({ block: "nearest" });
}

const keys = {
  j: () => move(1),
  k: () => move(-1),
  e: () => location.assign("/episodes"),
  r: () => location.assign("/"),
  "/": () => (document.querySelector("#search") ? document.querySelector("#search").focus() : keys.e()),
};

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (typing()) {
    if (event.key === "Escape") document.activeElement.blur();
    return;
  }
  const button = [...document.querySelectorAll("[data-key]")].find((b) => b.dataset.key === event.key);
  const action = button ? () => event.repeat || button.click() : keys[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
});

// The reader keeps their place: the focus, and what they had unfolded.
async function refresh() {
  const html = await (await fetch(location.href)).text();
  const fresh = new DOMParser().parseFromString(html, "text/html");
  if (!fresh.querySelector("main")) return;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const unfolded = all("main details").map((details) => details.open);
  const focused = all("main *").indexOf(document.activeElement);
  for (const part of ["nav", "main"]) document.querySelector(part).replaceWith(fresh.querySelector(part));
  all("main details").forEach((details, index) => (details.open = unfolded[index] ?? details.open));
  all("main *")[focused]?.focus({ preventScroll: true });
}

// A page with an empty stamp is still waiting for its figures, and one with none never changes.
async function follow() {
  const shown = document.querySelector("main").dataset.stamp;
  const wanted = document.querySelector("#follow");
  if (shown === "" || (shown && wanted.checked && !typing())) {
    try {
      const stamp = await (await fetch(`/stamp?of=${location.pathname}`)).text();
      if (stamp !== shown) await refresh();
    } catch {
      wanted.checked = false; // The viewer has stopped.
    }
  }
  setTimeout(follow, shown === "" ? 300 : 2000);
}

follow();
