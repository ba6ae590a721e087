/** A cell: Run, Stop, Reset, and Check if it is an exercise. */
import { announce } from "../announce";
import { element, embedded, find } from "../dom";
import { callPython, DownloadError, startAfresh } from "../python/client";
import { Code } from "./code";
import { setUpExercise, showVerdict } from "./exercise";
import { drawBuiltOutput, notice, showEnding, showPiece } from "./output";
import type { Ending, Piece } from "./results";
import { words } from "./words";

type State = "idle" | "loading" | "running" | "done" | "error";
type Action = "run" | "check";

const TARGETS = { run: "modeljudge.runner.cell:run", check: "modeljudge.runner.grading:check" };
const FOLDERS = { data: "/course/data", scratch: "/tmp" };

export class Cell {
  readonly code: Code;
  private readonly output: HTMLElement;
  private readonly builtOutput: Node[];
  private job?: { request: string; controller: AbortController };
  private ranOwnCode = false;

  constructor(private readonly root: HTMLElement) {
    this.output = find(root, "[data-output]");
    drawBuiltOutput(this.output);
    this.builtOutput = [...this.output.childNodes];
    this.code = new Code(root.dataset.cell ?? "", root, (saved) => {
      if (!this.job) this.say(saved ? words.keys : words.unsaved);
    });
    if (this.code.isDraft && this.builtOutput.length) this.say(words.stale);
    find(root, "progress").ariaLabel = words.loading;
    this.button("run").onclick = () => void this.start("run");
    this.button("stop").onclick = () => this.stop(words.stopped);
    this.button("reset").onclick = () => this.reset();
    if (root.dataset.exercise) {
      this.button("check").onclick = () => void this.start("check");
      setUpExercise(root);
    }
  }

  async start(action: Action): Promise<void> {
    const request = action + this.code.text;
    if (this.job?.request === request) return;
    this.job?.controller.abort();
    const job = (this.job = { request, controller: new AbortController() });
    this.ranOwnCode ||= this.code.isDraft;
    this.setState("loading", words.waiting);
    try {
      const ending = await this.call(action, job.controller.signal);
      showEnding(this.output, ending);
      this.code.markLine(ending.error?.line ?? null);
      // A worker never gives memory back.
      if (ending.hint?.key === "memory") startAfresh();
      const status = ending.error ? words.failed : words.finished;
      this.setState(ending.error ? "error" : "done", status);
      if (ending.verdict) announce(showVerdict(this.root, ending.verdict));
      else announce(`${status} ${this.output.innerText}`);
    } catch (error) {
      if (!job.controller.signal.aborted) this.fail(error, action);
    } finally {
      if (this.job === job) this.job = undefined;
    }
  }

  private call(action: Action, signal: AbortSignal): Promise<Ending> {
    const exercise = action === "check" ? embedded(this.root) : undefined;
    const args = { code: this.code.text, exercise, ...FOLDERS };
    return callPython<Ending, Piece[]>(TARGETS[action], args, {
      signal,
      onLoading: (fraction) => this.setState("loading", words.loading, fraction),
      onStart: () => {
        this.showOnly();
        this.setState("running", words.running);
      },
      onEvent: (pieces) => pieces.forEach((piece) => showPiece(this.output, piece)),
    });
  }

  private fail(error: unknown, action: Action): void {
    const message = error instanceof DownloadError ? words.download : words.crashed;
    const retry = element("button", { type: "button", class: "mj-button" }, words.retry);
    retry.onclick = () => {
      this.button(action).focus();
      retry.parentElement?.remove();
      void this.start(action);
    };
    this.showOnly(error instanceof DownloadError ? notice(message, " ", retry) : notice(message));
    this.setState("error", words.failed);
    announce(message);
  }

  private stop(status: string): void {
    this.job?.controller.abort();
    this.job = undefined;
    this.setState("idle", status);
    announce(status);
  }

  private reset(): void {
    // Stopping a running cell already replaces the interpreter.
    if (this.ranOwnCode && !this.job) startAfresh();
    this.ranOwnCode = false;
    this.stop(words.restored);
    this.code.reset();
    this.showOnly(...this.builtOutput);
  }

  private showOnly(...nodes: Node[]): void {
    this.output.replaceChildren(...nodes);
    this.root.querySelector("[data-feedback]")?.replaceChildren();
  }

  private setState(state: State, status: string, loaded?: number): void {
    const [stop, bar] = [this.button("stop"), find<HTMLProgressElement>(this.root, "progress")];
    const busy = state === "loading" || state === "running";
    if (!busy && document.activeElement === stop) this.button("run").focus();
    stop.disabled = !busy;
    bar.hidden = loaded === undefined;
    // The last tenth stands for Python's own start.
    bar.value = 0.9 * (loaded ?? 0);
    this.root.dataset.state = state;
    this.say(status);
  }

  private say(status: string): void {
    find(this.root, "[data-status]").textContent = status;
  }

  private button(action: string): HTMLButtonElement {
    return find(this.root, `[data-action="${action}"]`);
  }
}
