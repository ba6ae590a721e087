/** Makes a drawn element match a fresh one in place, so that CSS can animate the difference. */

import { findAll } from "../dom";

export function morph(old: Element, fresh: Element): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return copy(old, fresh);
  const before = places(old);
  copy(old, fresh);
  // A case that changed box is another element now, which CSS cannot follow.
  for (const [key, { node, x, y }] of places(old)) {
    const from = before.get(key);
    if (!from || from.node === node) continue;
    const translate = [`${from.x - x}px ${from.y - y}px`, "0 0"];
    node.animate({ translate }, { duration: 350, easing: "ease-in-out" });
  }
}

function places(root: Element) {
  return new Map(
    findAll(root, "[data-case]").map((node) => {
      const { x, y } = node.getBoundingClientRect();
      return [node.dataset.case, { node, x, y }];
    }),
  );
}

function copy(old: ChildNode, fresh: ChildNode): void {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element) || old.tagName !== fresh.tagName) {
    return old.replaceWith(fresh);
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  const [olds, news] = [[...old.childNodes], [...fresh.childNodes]];
  news.forEach((child, index) => (olds[index] ? copy(olds[index], child) : old.append(child)));
  for (const extra of olds.slice(news.length)) extra.remove();
}
