/** The first of these tags, and then of the browser's, that we speak. */
export function languageOf(...tags) {
  const languages = [...tags, ...navigator.languages].map((tag) => String(tag).split("-")[0]);
  return languages.find((language) => language === "ja" || language === "en") ?? "en";
}
