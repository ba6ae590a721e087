/** Small amends to Material, for keyboards and screen readers. */
import { find, findAll } from "./dom";

const ONE_KEY_SHORTCUTS = ["n", "p", ".", ",", "s", "f", "/"];

export function adjustTheme(): void {
  // A stray letter must not leave the lesson (WCAG 2.1.4). The theme listens on the window.
  document.addEventListener("keydown", (event) => {
    if (ONE_KEY_SHORTCUTS.includes(event.key)) event.stopPropagation();
  });

  // Both languages share their heading ids, so the switch can stay on the section.
  const other = find<HTMLAnchorElement>(document, ".mj-language");
  other.onclick = () => {
    const above = (heading: Element) => heading.getBoundingClientRect().top < innerHeight / 3;
    other.hash = findAll(document, "article h2[id]").findLast(above)?.id ?? "";
    other.href = other.href.replace(/#$/, "");
  };
}
