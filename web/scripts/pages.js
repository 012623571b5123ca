// All that the reading pages do with a script: language, theme and `?reading`. They are complete without it.
import { languageOf } from "./language.js";

const root = document.documentElement;
const link = new URLSearchParams(location.search);
const site = new URL("..", location.href).href;
const isReading = link.has("reading");

/** Only the Japanese page guesses, since its address is the one that gets passed around. */
function wantedLanguage() {
  if (["ja", "en"].includes(link.get("lang"))) return link.get("lang");
  const isFromOutside = !isReading && !document.referrer.startsWith(site);
  return root.lang === "ja" && isFromOutside ? languageOf() : root.lang;
}

function prepare(anchor) {
  const target = new URL(anchor.href);
  if (!target.href.startsWith(site)) {
    if (isReading) Object.assign(anchor, { target: "_blank", rel: "noopener" });
  } else if (!anchor.closest(".game-only")) {
    for (const name of ["reading", "theme"].filter((name) => link.has(name))) {
      target.searchParams.set(name, link.get(name));
    }
    anchor.href = target.href.replace("reading=", "reading");
  }
}

if (wantedLanguage() !== root.lang) {
  location.replace((root.lang === "ja" ? "en.html" : "./") + location.search + location.hash);
}
root.toggleAttribute("data-reading", isReading);
if (["light", "dark"].includes(link.get("theme"))) root.dataset.theme = link.get("theme");
addEventListener("DOMContentLoaded", () => {
  document.querySelectorAll('a[href]:not([href^="#"])').forEach(prepare);
  const otherLanguage = document.querySelector("a[rel=alternate]");
  otherLanguage.addEventListener("click", () => (otherLanguage.hash = location.hash));
});
