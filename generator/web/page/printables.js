// The choice of what to print: three jobs as pictures, and then the other documents.

import { byId, element } from "./dom.js";
import { chip, skipButton, tick } from "./fields.js";

export function showPrintables(settings) {
  const { printables } = settings.catalogue;
  const choice = ({ name }, inside, kind) =>
    chip("radio", "printable", name, inside, () => settings.choosePrintable(name), kind);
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
  root.append(
    element("div", { class: "jobs" }, jobs),
    element("div", { class: "chips" }, others),
    skipButton(),
  );
  const update = () => tick(root, (name) => name === settings.printable.name);
  settings.onChange(update);
  update();
}
