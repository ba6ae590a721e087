/** Fills in the sentences of a words.ts. */
import { element } from "./dom";

type Fields = Record<string, string | number>;

export const fill = (template: string, fields: Fields) =>
  template.replace(/\{(\w+)\}/g, (_, name: string) => String(fields[name]));

/** As `fill`, with the text between backticks as code. */
export const sentence = (template: string, fields: Fields = {}) =>
  template
    .split("`")
    .map((text) => fill(text, fields))
    .map((text, index) => (index % 2 ? element("code", {}, text) : text));
