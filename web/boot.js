// What has to happen before Python has loaded, or if it never does.
(() => {
  const root = document.documentElement;

  const asked = new URLSearchParams(location.search).get("lang");
  root.lang = [asked, ...navigator.languages]
    .map((tag) => tag?.split("-")[0])
    .find((language) => language === "ja" || language === "en") ?? "en";

  const dark = matchMedia("(prefers-color-scheme: dark)");
  (dark.onchange = () => (root.dataset.system = dark.matches ? "dark" : "light"))();

  const fail = (cause) => {
    if (root.dataset.state !== "loading") return;
    document.getElementById("failure-detail").textContent = cause;
    root.dataset.state = "error";
  };
  addEventListener("error", (event) => fail(event.message));
  addEventListener("unhandledrejection", (event) => fail(event.reason));
  addEventListener("click", (event) => event.target.closest("#reload") && location.reload());
})();
