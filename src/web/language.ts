/** The page's language, and words and numbers in it. */

export const language = document.documentElement.lang.startsWith("fr") ? "fr" : "en";

/** Picks the page's words. The types make a missing French entry a compile error. */
export function inLanguage<Words>(words: { en: Words; fr: NoInfer<Words> }): Words {
  return words[language];
}

// Making a format costs far more than using one, and a slider writes dozens of numbers a frame.
const formats: Intl.NumberFormat[] = [];

/** A number with at most `digits` decimals. Null is a ratio with nothing to divide by. */
export function formatNumber(value: number | null, digits = 3): string {
  if (value === null) return inLanguage({ en: "undefined", fr: "non défini" });
  formats[digits] ??= new Intl.NumberFormat(language, { maximumFractionDigits: digits });
  return formats[digits].format(value);
}
