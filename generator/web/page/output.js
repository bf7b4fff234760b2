// The preview, its pager and the download buttons. It never shows a page as current that is not.

import { button, byId, counted, element, redraw } from "./dom.js";

const ALL = "Download all, as a zip";
const OWNERS = { "pupils.pdf": "pupils’", "teacher.pdf": "teacher’s" };

export class Output {
  page = 0;
  #files = [];
  #pictures = {};
  #actions;

  /** `actions.draw()` asks for the page that is now wanted, and `actions.download(place)` for a file. */
  constructor(actions) {
    this.#actions = actions;
    byId("previous-page").addEventListener("click", () => this.#turnTo(this.page - 1));
    byId("next-page").addEventListener("click", () => this.#turnTo(this.page + 1));
    byId("page-number").addEventListener("change", (event) =>
      this.#turnTo(Math.round(event.target.value) - 1),
    );
    byId("zoom").addEventListener("click", () => {
      byId("zoom").setAttribute("aria-pressed", String(byId("desk").classList.toggle("is-close")));
    });
    byId("see-preview").addEventListener("click", () => byId("desk").scrollIntoView());
    this.#showDownloads([{ name: "" }]);
  }

  get pageCount() {
    return this.#files.reduce((count, { pages }) => count + pages, 0);
  }

  showProgress(share) {
    byId("loading").hidden = false;
    byId("progress").value = share;
  }

  /** The settings have changed, so every picture is out of date. */
  forget() {
    this.#pictures = {};
    for (const download of byId("downloads").children) download.disabled = false;
    this.#showBusy();
  }

  /** Returns false if the document has become too short to have the page that was wanted. */
  show({ files, pictures }) {
    this.#files = files;
    Object.assign(this.#pictures, pictures);
    this.page = Math.min(this.page, this.pageCount - 1);
    this.#showDownloads(files);
    return this.#showPage();
  }

  showProblem(...reason) {
    this.#settle("Nothing to print yet");
    byId("preview").hidden = byId("pager").hidden = true;
    byId("sheet-words").textContent = "";
    byId("no-sheet").hidden = false;
    byId("no-sheet-reason").replaceChildren(...reason);
    for (const download of byId("downloads").children) {
      download.disabled = true;
      download.lastChild.textContent = "";
    }
  }

  #turnTo(page) {
    this.page = Math.max(0, Math.min(page, this.pageCount - 1));
    if (this.#showPage()) return;
    this.#showBusy();
    this.#actions.draw();
  }

  #showBusy() {
    byId("output").setAttribute("aria-busy", "true");
    if (byId("loading").hidden) byId("status").textContent = "Drawing…";
  }

  #settle(status) {
    byId("output").setAttribute("aria-busy", "false");
    byId("loading").hidden = true;
    byId("status").textContent = status;
  }

  #showPage() {
    const picture = this.#pictures[this.page];
    byId("page-number").value = this.page + 1;
    if (!picture) return false;
    const sheet = byId("preview");
    URL.revokeObjectURL(sheet.src);
    sheet.src = URL.createObjectURL(new Blob([picture.svg], { type: "image/svg+xml" }));
    sheet.alt = `Page ${this.page + 1} of ${this.pageCount}`;
    sheet.hidden = byId("pager").hidden = false;
    byId("no-sheet").hidden = true;
    byId("no-sheet-reason").replaceChildren();
    byId("sheet-words").textContent = picture.words;
    byId("page-number").max = this.pageCount;
    byId("page-count").textContent = `of ${this.pageCount.toLocaleString("en")}`;
    // Not disabled, which would take the keyboard's focus away.
    byId("previous-page").setAttribute("aria-disabled", String(this.page === 0));
    byId("next-page").setAttribute("aria-disabled", String(this.page === this.pageCount - 1));
    byId("pager").classList.toggle("has-one-page", this.pageCount === 1);
    this.#settle(this.#paperNeeded());
    return true;
  }

  #paperNeeded() {
    const sheetsOf = (files) => files.reduce((count, { sheets }) => count + sheets, 0);
    const teachers = this.#files.filter(({ name }) => /(teacher|overview)\.pdf$/.test(name));
    const sheets = counted(sheetsOf(this.#files) - sheetsOf(teachers), "sheet");
    const sides = sheetsOf(this.#files) < this.pageCount ? ", printed on both sides" : "";
    if (teachers.length === 0) return `${sheets} of paper${sides}`;
    const folders = teachers.map(({ name }) => name.replace(/(week-\d+\/)?[^/]*$/, ""));
    const classCount = new Set(folders.filter(Boolean)).size;
    const classes = classCount > 1 ? `${classCount} classes` : "the class";
    return `${sheets} for ${classes} and ${sheetsOf(teachers)} for you${sides}`;
  }

  #showDownloads(files) {
    const isZip = files.some(({ name }) => name.includes("/"));
    const labelOf = ({ name }) => `Download ${files.length > 1 ? `${OWNERS[name]} ` : ""}PDF`;
    const [week, ...otherWeeks] = new Set(files.map(({ name }) => /week-(\d+)\//.exec(name)?.[1]));
    const zipLabel = week && otherWeeks.length === 0 ? `Download week ${week}, as a zip` : ALL;
    const labels = isZip ? [zipLabel] : files.map(labelOf);
    const sides = isZip ? [this.pageCount] : files.map(({ pages }) => pages);
    redraw(byId("downloads"), labels, () =>
      labels.map((label, place) =>
        button([label, " ", element("small")], (event) => this.#download(event, place), {
          id: `download-${place}`,
          class: place === 0 && "primary",
        }),
      ),
    );
    [...byId("downloads").children].forEach((download, place) => {
      download.disabled = false;
      download.lastChild.textContent = sides[place] ? counted(sides[place], "side") : "";
    });
  }

  /** The second click of a double click does nothing, however quickly the first was answered. */
  async #download({ currentTarget: pressed, detail: clicks }, place) {
    if (clicks > 1 || pressed.classList.contains("is-working")) return;
    const label = pressed.firstChild.textContent;
    pressed.classList.add("is-working");
    pressed.firstChild.textContent = "Making the PDF…";
    await this.#actions.download(place);
    pressed.classList.remove("is-working");
    pressed.firstChild.textContent = label;
  }
}
