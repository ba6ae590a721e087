/** The one file that carries a reader's work to another computer, or to a teacher. */
import { FORMAT, isItem, isObject, KINDS, parseJson, VERSION } from "./format";
import type { Item, Kind } from "./format";
import { ids, read, write } from "./store";

const MAX_BYTES = 10_000_000;

type Refusal = "foreign" | "damaged" | "newerVersion" | "tooLarge";

interface Merge {
  added: number;
  replaced: number;
  kept: number;
  unsaved: number;
}

export function exportWork(): string {
  const all = (kind: Kind) => Object.fromEntries(ids(kind).map((id) => [id, read(kind, id)]));
  const work = Object.fromEntries(KINDS.map((kind) => [kind, all(kind)]));
  const exported = new Date().toISOString();
  return JSON.stringify({ format: FORMAT, version: VERSION, exported, ...work }, null, 2);
}

export async function importWork(file: File): Promise<Merge | Refusal> {
  if (file.size > MAX_BYTES) return "tooLarge";
  const items = itemsOf(await file.text());
  return typeof items === "string" ? items : merge(items);
}

/** The whole file is checked before anything is written. */
function itemsOf(text: string): [Kind, string, Item][] | Refusal {
  const work = parseJson(text);
  if (work === undefined && text.includes(FORMAT)) return "damaged";
  if (!isObject(work) || work.format !== FORMAT) return "foreign";
  if (typeof work.version === "number" && work.version > VERSION) return "newerVersion";
  if (work.version !== VERSION) return "damaged";
  const items: [Kind, string, Item][] = [];
  for (const kind of KINDS) {
    const byId = work[kind];
    if (!isObject(byId)) return "damaged";
    for (const [id, item] of Object.entries(byId)) {
      if (!isItem(kind, item)) return "damaged";
      items.push([kind, id, item]);
    }
  }
  return items;
}

function merge(items: [Kind, string, Item][]): Merge {
  const content = (item: Item) => JSON.stringify({ ...item, at: "" });
  const counts = { added: 0, replaced: 0, kept: 0, unsaved: 0 };
  for (const [kind, id, theirs] of items) {
    const ours = read(kind, id);
    if (ours && content(ours) === content(theirs)) continue;
    if (ours && Date.parse(ours.at) >= Date.parse(theirs.at)) counts.kept++;
    else {
      counts[ours ? "replaced" : "added"]++;
      if (!write(kind, id, theirs)) counts.unsaved++;
    }
  }
  return counts;
}
