/** A cell's code: the original, the reader's draft, and the editor once it has loaded. */
import { find } from "../dom";
import { onChangeElsewhere, read, write } from "../progress/store";
import type { createEditor, Editor } from "./editor";

export class Code {
  text: string;
  private readonly original: string;
  private readonly listing: HTMLElement;
  private editor?: Editor;
  private markedLine: number | null = null;

  constructor(
    private readonly id: string,
    root: HTMLElement,
    private readonly onEdit: (saved: boolean) => void,
  ) {
    this.listing = find(root, ".mj-code pre");
    this.text = this.original = this.listing.textContent;
    const showDraft = () => this.show(read("drafts", id)?.code ?? this.original);
    showDraft();
    onChangeElsewhere(showDraft);
  }

  get isDraft(): boolean {
    return this.text !== this.original;
  }

  attach(create: typeof createEditor, label: string, run: () => void): void {
    this.editor = create(this.listing, label, { run, edit: (text) => this.edited(text) });
    this.markLine(this.markedLine);
  }

  markLine(line: number | null): void {
    this.markedLine = line;
    this.editor?.markLine(line);
  }

  reset(): void {
    if (this.isDraft) write("drafts", this.id, { code: null });
    this.show(this.original);
    this.markLine(null);
  }

  private edited(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.onEdit(write("drafts", this.id, { code: this.isDraft ? text : null }));
  }

  private show(text: string): void {
    if (text === this.text) return;
    this.text = text;
    if (this.editor) this.editor.setCode(text);
    else this.listing.textContent = text;
  }
}
