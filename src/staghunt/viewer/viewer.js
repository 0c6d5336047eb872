// Every page works without these scripts. This one adds the keys, and follows a run in progress.
import { update } from "/update.js";

const follow = document.querySelector("#follow");
const notice = document.querySelector("#follow-notice");
const all = (selector, page = document) => [...page.querySelectorAll(selector)];
const linkTo = (href, page) => all("a[data-stop]", page).find((a) => a.getAttribute("href") === href);
const withKey = (key) => all("[data-key]").find((element) => element.dataset.key === key);

function move(by) {
  const stops = all("[data-stop], .score a, figure summary").filter((stop) => stop.checkVisibility());
  const next = stops[Math.max(stops.indexOf(document.activeElement) + by, 0)];
  next?.focus();
  next?.scrollIntoView({ block: "nearest" });
}

const keys = {
  j: () => move(1),
  k: () => move(-1),
  "/": () => (document.querySelector("#search") ? document.querySelector("#search").focus() : withKey("e").click()),
};

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") document.activeElement.blur();
  if (document.activeElement.matches("input[type=search], select")) return;
  const button = withKey(event.key);
  const action = button ? () => event.repeat || button.click() : keys[event.key];
  if (action) {
    event.preventDefault();
    action();
  }
});

// Two things outlive a page: the choice to follow, and the link to return to after Back.
follow.addEventListener("change", () => (localStorage.follow = follow.checked));
addEventListener("click", (event) => {
  const link = event.target.closest("a[data-stop]");
  if (link) sessionStorage[location.href] = link.getAttribute("href");
});
addEventListener("pageshow", () => {
  follow.checked = localStorage.follow !== "false";
  linkTo(sessionStorage[location.href])?.focus();
  sessionStorage.removeItem(location.href);
});

// Returns the reason, if the page has to stay out of date.
async function refresh(shown) {
  let response = await fetch(`/stamp?of=${location.pathname}`);
  if (response.ok) {
    if ((await response.text()) === shown) return "";
    response = await fetch(location.href);
  }
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  // An error may pass, so it replaces only a page that has nothing to show yet.
  if (!response.ok && shown) return fresh.querySelector("[role=alert]").textContent;
  const chosen = document.activeElement.closest("tr a[data-stop]")?.getAttribute("href");
  if (chosen && !linkTo(chosen, fresh)) return "Paused, because your episode would leave this page. Esc goes on.";
  update(fresh);
  return "";
}

// A page with an empty stamp is still waiting for its figures, and one with none never changes.
async function poll() {
  const shown = document.querySelector("main").dataset.stamp;
  const wanted = shown === "" || (shown && follow.checked);
  const reason = wanted ? await refresh(shown).catch(() => "The viewer does not answer.") : "";
  if (notice.textContent !== reason) notice.textContent = reason;
  setTimeout(poll, shown === "" ? 300 : 2000);
}

addEventListener("pageshow", poll, { once: true });
