/** Remembers and announces the answer to a question. CSS alone reveals its explanation. */
import { announce } from "./announce";
import { find, findAll } from "./dom";
import { markSolved, onChange, read, write } from "./progress/store";

export function setUpQuestion(root: HTMLElement): void {
  const id = root.dataset.question ?? "";
  for (const choice of findAll(root, ".mj-choice")) {
    const input = find<HTMLInputElement>(choice, "input");
    input.onchange = () => {
      write("answers", id, { choice: input.value });
      if (choice.dataset.right === "true") markSolved(id);
      announce(find(choice, "[data-why]").innerText);
    };
    onChange(() => (input.checked = read("answers", id)?.choice === input.value));
  }
}
