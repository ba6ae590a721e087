/** Appended to the theme's search worker: indexes each word with and without its accents. */

interface Token {
  str: string;
  clone(change: (word: string) => string): Token;
}
interface Builder {
  pipeline: { add(step: (token: Token) => Token[]): void };
  ref: (this: Builder, field: string) => void;
}
declare const lunr: {
  Builder: { prototype: Builder };
  Pipeline: { registerFunction(step: unknown, name: string): void };
};

const fold = (word: string) => word.normalize("NFD").replace(/\p{Mark}/gu, "");
const bothSpellings = (token: Token) =>
  fold(token.str) === token.str ? [token] : [token, token.clone(fold)];

// The theme calls `ref` once, after it has set the pipeline up and before it adds any page.
const { ref } = lunr.Builder.prototype;
lunr.Pipeline.registerFunction(bothSpellings, "bothSpellings");
lunr.Builder.prototype.ref = function (field) {
  this.pipeline.add(bothSpellings);
  ref.call(this, field);
};

export {};
