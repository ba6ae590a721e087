/** The file's first rows, and a list for each choice that was made or is still to make. */

import { element, findAll } from "../dom";
import { field, table } from "../report/parts";
import type { Choices, Form } from "./types";
import { words } from "./words";

export function choicesForm(name: string, form: Form, change: (choices: Choices) => void) {
  const { choices = {}, sheets = [], columns = [], classes = [], preview } = form;
  const { sheet, truth, score, predicted } = choices;

  function list(key: string, label: string, groups: Node[], blank: string) {
    const select = element("select", { name: key }, new Option(blank, ""), ...groups);
    select.addEventListener("change", () => {
      const role = select.selectedOptions[0].dataset.role ?? key;
      // What was chosen further down may not exist in the new sheet or column.
      const kept = {
        sheet: {},
        truth: { sheet, score, predicted },
        output: { sheet, truth, positive: choices.positive },
        positive: choices,
      }[key];
      change(role === "output" ? { ...kept } : { ...kept, [role]: select.value || null });
    });
    return field(label, select);
  }

  const options = (role: keyof Choices, values: string[]) =>
    values.map((value) => {
      const option = new Option(value, value, false, value === choices[role]);
      option.dataset.role = role;
      return option;
    });
  const outputs = (["score", "predicted"] as const).map((role) =>
    element("optgroup", { label: words.outputs[role] }, ...options(role, columns)),
  );
  const noPositive = predicted && classes.length > 2 ? words.allClasses : words.unchosen;
  const outputLabel = score || predicted ? words.outputAs[score ? "score" : "predicted"] : "";
  const lists = [
    sheets.length > 1 && list("sheet", words.sheet, options("sheet", sheets), words.unchosen),
    columns.length > 1 && list("truth", words.truth, options("truth", columns), words.unchosen),
    columns.length > 1 && list("output", words.output + outputLabel, outputs, words.unchosen),
    classes.length > 0 &&
      list("positive", words.positive, options("positive", positives(form)), noPositive),
  ];

  const rows = preview && table(words.preview, preview, false);
  if (rows) {
    const used = [truth, score, predicted].map((column) => columns.indexOf(column ?? ""));
    for (const cell of findAll<HTMLTableCellElement>(rows, "th, td")) {
      cell.classList.toggle("mj-used", used.includes(cell.cellIndex));
    }
  }
  return [
    element("h2", {}, name),
    rows ?? "",
    element("div", { class: "mj-fields" }, ...lists.filter((each) => each !== false)),
  ];
}

/** A file of negatives alone has a positive class that is not among its own. */
function positives({ classes = [], choices }: Form): string[] {
  return [...new Set(choices?.positive ? [...classes, choices.positive] : classes)];
}
