/** A slider over positions that Python has computed. */

import { element } from "../dom";
import { range, type Control, type View } from "./view";

export interface Slider {
  kind: "slider";
  label: string;
  values: number[];
  texts: string[];
  start: number;
  /** A `View` in which whatever changes is `{each: [one value for each position]}`. */
  views: unknown;
}

export function sliderControl(slider: Slider, picture: HTMLElement): Control {
  const { values, texts, views } = slider;
  const { label, input } = range(slider.label, values.length - 1, slider.start, (at) => texts[at]);
  followPointer(picture, values, (position) => {
    if (position === input.valueAsNumber) return;
    input.valueAsNumber = position;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return {
    element: element("div", { class: "mj-control" }, label),
    view: () => unfold(views, input.valueAsNumber) as View,
    sentences: values.map((_, position) => unfold((views as View).sentence, position) as string),
  };
}

function unfold(tree: unknown, position: number): unknown {
  if (tree === null || typeof tree !== "object") return tree;
  if (Array.isArray(tree)) return tree.map((branch) => unfold(branch, position));
  if ("each" in tree) return (tree.each as unknown[])[position];
  return Object.fromEntries(
    Object.entries(tree).map(([key, branch]) => [key, unfold(branch, position)]),
  );
}

/** Dragging along a chart, or pressing a row of a matrix, moves the slider too. */
function followPointer(picture: HTMLElement, values: number[], move: (position: number) => void) {
  const follow = (event: MouseEvent) => {
    const area = picture.querySelector<SVGElement>("[data-low]")!;
    const { left, width } = area.getBoundingClientRect();
    const [low, high] = [Number(area.dataset.low), Number(area.dataset.high)];
    const wanted = low + ((event.clientX - left) / width) * (high - low);
    const distances = values.map((value) => Math.abs(value - wanted));
    move(distances.indexOf(Math.min(...distances)));
  };
  const closest = (event: Event, selector: string) =>
    (event.target as Element).closest<HTMLElement>(selector);

  let pressed: PointerEvent | undefined;
  let dragging = false;
  picture.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !closest(event, ".mj-drag svg")) return;
    pressed = event;
    picture.setPointerCapture(event.pointerId);
    dragging = event.pointerType === "mouse";
    if (dragging) follow(event);
  });
  picture.addEventListener("pointermove", (event) => {
    if (!pressed) return;
    // A finger that sets off up or down is scrolling, and the browser is about to cancel it.
    dragging ||= Math.abs(event.x - pressed.x) > Math.abs(event.y - pressed.y) + 4;
    if (dragging) follow(event);
  });
  picture.addEventListener("pointerup", (event) => pressed && follow(event));
  picture.addEventListener("lostpointercapture", () => (pressed = undefined));
  picture.addEventListener("click", (event) => {
    const row = closest(event, ".mj-picking [data-position]");
    if (row) move(Number(row.dataset.position));
  });
}
