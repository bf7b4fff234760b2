// The odds of the rules that are being edited: their figures, and a bar chart.

import { element } from "./dom.js";

export function oddsElements({ figures, chartTitle, bars }) {
  const longest = Math.max(...bars.map(([, length]) => length));
  const rows = bars.map(([label, length, figure]) => {
    const bar = element("span", { class: "bar" });
    bar.style.width = `${(length / longest) * 60}%`;
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, label),
      element("td", {}, bar, figure),
    );
  });
  return [
    element("h3", {}, "The odds"),
    element(
      "ul",
      {},
      figures.map((figure) => element("li", {}, figure)),
    ),
    element("table", {}, element("caption", {}, chartTitle), element("tbody", {}, rows)),
  ];
}
