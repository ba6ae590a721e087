/** Draws one part, and redraws it when its numbers or its width change. */

import "../palette.css";
import "./parts.css";
import { element } from "../dom";
import { chart } from "./chart";
import { confusion } from "./confusion";
import { curveChart } from "./curve";
import { dots } from "./dots";
import { matrix } from "./matrix";
import { morph } from "./morph";
import { ratio, value } from "./ratio";
import type { Drawing } from "./types";

export type * from "./types";

const shown = new WeakMap<HTMLElement, Drawing>();
// Remembered, because asking each part for its width would lay the page out once for each.
const widths = new WeakMap<HTMLElement, number>();

/** An element that shows `drawing` at whatever width the page gives it. */
export function draw(drawing: Drawing): HTMLElement {
  // The ruler has no height, so a redraw that changes the height does not set off another.
  const ruler = element("div");
  const part = element("div", { class: "mj-part" }, render(drawing, 0), ruler);
  shown.set(part, drawing);
  if (drawing.kind === "chart" || drawing.kind === "curve") {
    const fit = () => {
      if (widths.get(part) === part.clientWidth) return;
      widths.set(part, part.clientWidth);
      part.firstElementChild!.replaceWith(render(shown.get(part)!, part.clientWidth));
    };
    // The observer's first call can come after the first paint, when the page would jump.
    queueMicrotask(fit);
    new ResizeObserver(fit).observe(ruler);
  }
  return part;
}

/** Moves an element made by `draw` to another drawing of the same kind, with a short transition. */
export function redraw(part: HTMLElement, drawing: Drawing): void {
  shown.set(part, drawing);
  morph(part.firstElementChild!, render(drawing, widths.get(part) ?? 0));
}

function render(drawing: Drawing, width: number): HTMLElement {
  switch (drawing.kind) {
    case "confusion":
      return confusion(drawing);
    case "matrix":
      return matrix(drawing);
    case "dots":
      return dots(drawing);
    case "ratio":
      return ratio(drawing);
    case "value":
      return value(drawing);
    case "chart":
      return chart(drawing, width);
    case "curve":
      return chart(curveChart(drawing), width);
  }
}
