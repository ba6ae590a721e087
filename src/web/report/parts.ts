/** Small pieces that the report and the workbench's form both use. */

import { element } from "../dom";
import { language } from "../language";

export function table(label: string, [header, ...rows]: string[][], rowHeads = true): HTMLElement {
  const cell = (text: string, index: number) =>
    index || !rowHeads ? element("td", {}, text) : element("th", { scope: "row" }, text);
  const heads = header.map((text) => element("th", { scope: "col" }, text));
  // The frame scrolls when the table is too wide, so the keyboard must be able to reach it.
  return element(
    "div",
    { class: "mj-frame", tabindex: "0", role: "group", "aria-label": label },
    element(
      "table",
      { class: "mj-sheet" },
      element("thead", {}, element("tr", {}, ...heads)),
      element("tbody", {}, ...rows.map((row) => element("tr", {}, ...row.map(cell)))),
    ),
  );
}

export function button(text: string, action: () => void, style = ""): HTMLButtonElement {
  const node = element("button", { type: "button", class: `mj-button ${style}` }, text);
  node.addEventListener("click", action);
  return node;
}

export function field(name: string, control: HTMLElement): HTMLElement {
  return element("label", { class: "mj-field" }, element("span", {}, name), control);
}

/** Not `type="number"`, whose decimal mark follows the browser's language and not the page's. */
export function numberInput(value: number): HTMLInputElement {
  return element("input", { type: "text", value: exactly(value), autocomplete: "off" });
}

export function exactly(value: number): string {
  return language === "fr" ? String(value).replace(".", ",") : String(value);
}

/** The number typed, or undefined, and the input is then marked, if it is not one or not allowed. */
export function typed(input: HTMLInputElement, allowed: (value: number) => boolean = () => true) {
  const text = input.value.replace(/\s/g, "").replace("−", "-");
  // In English 1,000 is a thousand, whereas 0,5 can only be a half.
  const grouped = language === "en" && /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text);
  const value = Number(text.replaceAll(",", grouped ? "" : "."));
  const valid = text !== "" && Number.isFinite(value) && allowed(value);
  input.setAttribute("aria-invalid", String(!valid));
  return valid ? value : undefined;
}
