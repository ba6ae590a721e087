/** Version 1 of the reader's saved work. docs/guide/saved-work.md describes it. */

export const FORMAT = "modeljudge-progress";
export const VERSION = 1;

/** What is kept under an id. A null `code` records a reset. */
export interface Contents {
  drafts: { code: string | null };
  answers: { choice: string };
  solved: object;
}
export type Kind = keyof Contents;
export type Item<K extends Kind = Kind> = Contents[K] & { at: string };

export const KINDS: Kind[] = ["drafts", "answers", "solved"];

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function isItem<K extends Kind>(kind: K, value: unknown): value is Item<K> {
  if (!isObject(value) || typeof value.at !== "string" || isNaN(Date.parse(value.at))) return false;
  if (kind === "drafts") return value.code === null || typeof value.code === "string";
  return kind === "solved" || typeof value.choice === "string";
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
