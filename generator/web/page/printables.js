// The choice of what to print: three jobs as pictures, and then the other documents.

import { byId, element } from "./dom.js";
import { chip, tick } from "./fields.js";

export function showPrintables(settings) {
  const { printables } = settings.catalogue;
  const choice = (printable, inside, kind) =>
    chip("radio", "printable", printable.name, inside, () => choose(printable, settings), kind);
  const jobs = printables
    .filter(({ blurb }) => blurb)
    .map((job) => {
      const picture = element(
        "span",
        { class: "thumbnail" },
        element("img", { src: `pictures/${job.name}.svg`, alt: "" }),
      );
      return choice(
        job,
        [picture, element("b", {}, job.title), " ", element("small", {}, job.blurb)],
        "job",
      );
    });
  const others = printables
    .filter(({ blurb }) => !blurb)
    .map((one) => choice(one, one.title, "chip"));
  const root = byId("printables");
  root.append(element("div", { class: "jobs" }, jobs), element("div", { class: "chips" }, others));
  const update = () => tick(root, (name) => name === settings.printable.name);
  settings.onChange(update);
  update();
}

/** A die that she chose goes on to the rule cards and the key, so that they match her sheets. */
function choose(printable, settings) {
  settings.shared.printable = printable.name;
  const changes = {};
  if (printable.name === "team-sheets") changes.die = undefined;
  if (printable.name === "funky-dice" && settings.game.unused_options.includes("die"))
    changes.game = undefined;
  settings.set(changes);
}
