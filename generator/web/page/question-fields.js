// The debrief's questions, to tick.

import { button, element, redraw } from "./dom.js";
import { chip, field } from "./fields.js";

const STAGES = { what: "What happened?", so_what: "Why does it matter?", now_what: "What next?" };

export function pickField(settings) {
  const list = element("div", { class: "questions" });
  const offered = () => settings.questions.offered;
  const ticked = () =>
    settings.given("pick") ??
    offered()
      .filter(({ isPrinted }) => isPrinted)
      .map(({ text }) => text);
  const pick = (texts) => settings.set({ pick: texts });
  const toggle = (text, isOn) =>
    pick([...ticked().filter((other) => other !== text), ...(isOn ? [text] : [])]);

  const stageElement = ([stage, title], place) => {
    const boxes = offered()
      .map((question, number) => ({ ...question, number }))
      .filter((question) => question.stage === stage)
      .map(({ text, number }) =>
        chip("checkbox", "pick", String(number), text, (isOn) => toggle(text, isOn), "tick"),
      );
    const legend = element(
      "legend",
      {},
      element("span", { class: "step" }, String(place + 1)),
      title,
    );
    return boxes.length > 0 && element("fieldset", {}, legend, boxes);
  };
  const tally = element("summary");
  let printable;
  const update = () => {
    // In a whole lesson the questions are one part among many, so they start folded.
    if (printable !== settings.printable) fold.open = settings.printable.command === "debrief";
    printable = settings.printable;
    redraw(
      list,
      offered().map(({ text }) => text),
      () => Object.entries(STAGES).map(stageElement),
    );
    const boxes = [...list.querySelectorAll("input")];
    for (const box of boxes) box.checked = ticked().includes(offered()[box.value].text);
    ours.hidden = !settings.given("pick");
    tally.textContent = `${boxes.filter((box) => box.checked).length} of ${boxes.length} ticked`;
  };
  const all = button("Tick all", () => pick(offered().map(({ text }) => text)), { id: "tick-all" });
  const none = button("Tick none", () => pick([]), { id: "tick-none" });
  const ours = button("Choose for me", () => pick(undefined), { id: "tick-ours" });
  const buttons = element("div", { class: "buttons" }, all, none, ours);
  const fold = element("details", {}, tally, buttons, list);
  const made = field("pick", settings, fold, update, { isGroup: true });
  return { ...made, alsoFor: ["only_mine"], isWanted: () => offered().length > 0 };
}
