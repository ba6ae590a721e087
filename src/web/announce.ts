/** Tells screen readers what just happened. */
import { element } from "./dom";

const MAX_CHARACTERS = 600;
const region = element("div", { class: "mj-hidden", role: "status", id: "mj-announcer" });
document.body.append(region);

export function announce(text: string): void {
  // A new node is read out even when its text is the same as the last.
  region.replaceChildren(element("p", {}, text.slice(0, MAX_CHARACTERS)));
}
