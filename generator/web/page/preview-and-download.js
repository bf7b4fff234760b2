// Between the settings and the engine: each change asks for a preview, and Download for the PDF.

import { button, byId, element, redraw } from "./dom.js";
import { fromBase64, saveFile } from "./files.js";
import { LatestResult } from "./latest-result.js";
import { Output } from "./output.js";
import { remarkElement } from "./remarks.js";
import { gameOf, requestFor } from "./request.js";

const TYPING_PAUSE = 150;

export class PreviewAndDownload {
  #settings;
  #page;
  #form;
  #previews;
  #asked = ""; // the request that the preview is of, or is being drawn for
  #summarised = null; // the rule file that the settings have the summary of

  constructor(settings, page, form) {
    this.#settings = settings;
    this.#page = page;
    this.#form = form;
    this.#previews = new LatestResult(
      (signal) => this.#askForPreview(signal),
      (reply) => this.#showPreview(reply),
    );
    this.output = new Output({
      draw: () => this.#previews.ask(),
      download: (place) => this.#download(place),
    });
    settings.onChange(() => this.#follow());
    this.#follow();
  }

  #follow() {
    const request = requestFor(this.#settings);
    const asked = JSON.stringify([this.#settings.printable.name, request]);
    if (asked === this.#asked) return;
    const isOtherDocument = !this.#asked.startsWith(`["${this.#settings.printable.name}"`);
    if (isOtherDocument) this.output.page = 0;
    this.#asked = asked;
    this.output.forget();
    this.#previews.ask(isOtherDocument ? 0 : TYPING_PAUSE);
  }

  /** Which controls apply depends on the rule file, so its summary comes before any request. */
  async #request(signal) {
    const settings = this.#settings;
    const game = gameOf(settings);
    if (settings.usesOwnRules && game !== this.#summarised) {
      const reply = await this.#page.ask({ ask: "rules", game }, signal);
      settings.ownSummary = reply.game ?? settings.ownSummary;
      if (!reply.isFailure) this.#summarised = game;
    }
    return requestFor(settings);
  }

  async #askForPreview(signal) {
    const request = await this.#request(signal);
    return this.#page.ask({ ask: "preview", ...request, page: this.output.page }, signal);
  }

  #showPreview(reply) {
    const settings = this.#settings;
    // After a problem that came first, the last lists stay, so that their controls do not vanish.
    const isWhole = reply.problems.length === 0;
    if (reply.class || isWhole) settings.takeClassList(reply.class);
    if (isWhole && settings.printable.command === "results") settings.chartedTotals = reply.totals;
    if (reply.questions?.offered.length > 0 || isWhole) settings.questions = reply.questions;
    // A question that was ticked may since have been taken out of the rule file.
    const control = reply.problems[0]?.control;
    if (["pick", "theme"].includes(control) && settings.given(control))
      return settings.set({ [control]: undefined });
    const asked = this.#asked;
    settings.changed();
    if (asked !== this.#asked) return; // who is on the list decides what is asked
    this.showRemarks(reply);
    if (isWhole && !this.output.show(reply)) this.#previews.ask();
  }

  showRemarks({ problems, notes, isFailure }) {
    const { follow } = this.#page;
    const loose = this.#form.showRemarks(problems, notes);
    const looseOf = (wanted) =>
      loose
        .filter(([, kind]) => kind === wanted)
        .map(([remark]) => remarkElement(remark, wanted, follow));
    redraw(byId("output-remarks"), loose, () => looseOf("note"));
    if (problems.length === 0) return;
    const pointers = problems.slice(0, 1).flatMap((problem) => {
      const control = this.#form.fieldFor(problem.control)?.name;
      if (!control) return [];
      const { label } = this.#settings.catalogue.controls[control];
      const pointer = button(label, () => follow({ control }), { class: "mention" });
      return [
        element("p", {}, "Something needs changing under ", pointer, "."),
        remarkElement(problem, "problem", follow),
      ];
    });
    const retry = isFailure ? [button("Try again", () => this.#retry())] : [];
    this.output.showProblem(...pointers, ...looseOf("problem"), ...retry);
  }

  #retry() {
    this.output.forget();
    this.#previews.ask();
  }

  /** After the list is edited, it is a preview that finds whom each correction is about. */
  async #requestAsPreviewed() {
    await this.#previews.settled();
    return this.#request();
  }

  async #download(place) {
    const request = await this.#requestAsPreviewed();
    const isSaved = await this.#save({ ask: "pdf", ...request }, place);
    // A die that was only suggested is now her choice.
    if (isSaved && request.options.die) this.#settings.set({ die: this.#settings.get("die") });
  }

  async saveTeams(format) {
    await this.#save({ ask: "teams-file", ...(await this.#requestAsPreviewed()), format }, 0);
  }

  async #save(message, place) {
    const asked = this.#asked;
    const reply = await this.#page.ask(message);
    if (reply.problems.length > 0) {
      if (asked === this.#asked) this.showRemarks(reply);
      return false;
    }
    if (message.ask === "teams-file") this.showRemarks(reply);
    const files = Object.entries(reply.downloads);
    const [name, data] = files[Math.min(place, files.length - 1)];
    saveFile(name, fromBase64(data));
    return true;
  }
}
