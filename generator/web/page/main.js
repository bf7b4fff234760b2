// Starts the page, and joins its parts.

import { openClassList } from "./class-fields.js";
import { byId, element } from "./dom.js";
import { startEngine } from "./engine.js";
import { catchDroppedFiles } from "./files.js";
import { Form } from "./form.js";
import { loadAndStore, linkTo } from "./storage.js";
import { PreviewAndDownload } from "./preview-and-download.js";
import { showPrintables } from "./printables.js";
import { ownProblem } from "./remarks.js";
import { applies, hasClassList } from "./request.js";
import { RuleEditor } from "./rule-editor.js";
import { Settings } from "./settings.js";
import { openTotals } from "./totals.js";

const settings = new Settings(await (await fetch("catalogue.json")).json());
const engine = startEngine({
  onProgress: (share) => previewAndDownload.output.showProgress(share),
  onKept: () => (byId("offline").textContent = "This page now works without the internet too."),
});

/** What any part of the page may ask for. */
const page = {
  /** The engine's reply. If it cannot be reached, that is the reply's problem. */
  ask: (message, signal) =>
    engine
      .ask(message, signal)
      .catch((error) => ({ problems: [ownProblem(error.message)], notes: [], isFailure: true })),

  editRules: () => editor.open(),
  writeRules: () => editor.startAfresh(),
  saveTeams: (format) => previewAndDownload.saveTeams(format),

  /** Take the value that a remark suggests, or else go to the control that it names. */
  follow({ control, value = null }) {
    const take = form.fieldFor(control)?.take; // for a field that keeps the value itself
    if (value !== null && take) take(value);
    else if (value !== null && settings.declared(control).kind === "list")
      settings.toggle(control, value, true);
    else if (value !== null) settings.set({ [control]: value });
    form.goTo(control);
  },

  /** Read a file, and show any failure at the control that asked for it. */
  attempt: (action, control) =>
    action().catch((error) => form.showRemarks([ownProblem(error.message, control)], [])),
};

const isLinkSound = loadAndStore(settings);
showPrintables(settings);
const form = new Form(settings, page);
const editor = new RuleEditor(settings, page);
const previewAndDownload = new PreviewAndDownload(settings, page, form);

if (!isLinkSound) {
  const warning =
    "That link is damaged or cut short, so its settings are not used. Ask for it again.";
  byId("printables").before(element("p", { class: "remark doubt", role: "alert" }, warning));
}

catchDroppedFiles((files) => {
  if (byId("rule-editor").open || /\.ya?ml$/i.test(files[0].name)) return editor.openFiles(files);
  if (applies("totals", settings)) return page.attempt(() => openTotals(files, settings), "totals");
  if (!applies("roster", settings)) settings.choosePrintable("team-sheets");
  form.goTo("roster");
  return page.attempt(() => openClassList(files, settings), "roster");
});

byId("share").addEventListener("click", async () => {
  const link = element("input", {
    type: "text",
    readonly: true,
    value: linkTo(settings),
    "aria-label": "The link",
  });
  const isCopied = await navigator.clipboard?.writeText(link.value).then(
    () => true,
    () => false,
  );
  const isLocal = ["127.0.0.1", "localhost"].includes(location.hostname);
  const words = [
    isCopied ? "Copied." : "Copy this link.",
    "It has your settings, questions and rules, but never your class.",
    isLocal ? `It only opens where Dicepress is running at ${location.host}.` : "",
  ];
  byId("link").replaceChildren(link, element("p", {}, words.join(" ")));
  link.select();
});
settings.onChange(() => byId("link").replaceChildren());

// The class is never stored, so leaving the page would lose it.
addEventListener("beforeunload", (event) => hasClassList(settings) && event.preventDefault());

byId("start-again").addEventListener("click", () => {
  if (confirm("Clear your class, your questions and all of the settings?")) settings.startAgain();
});
