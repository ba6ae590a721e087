/** The home page's Export and Import buttons. */
import { download, element } from "../dom";
import { fill } from "../sentence";
import { exportWork, importWork } from "./file";
import { words } from "./words";

export function setUpTransfer(root: HTMLElement): void {
  const button = (label: string) => element("button", { class: "mj-button" }, label);
  const [save, open] = [button(words.export), button(words.import)];
  const chooser = element("input", { type: "file", hidden: "" });
  const status = element("p", { role: "status" });
  root.append(save, " ", open, chooser, status);

  save.onclick = () => download("modeljudge-progress.json", "application/json", exportWork());
  open.onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    const result = await importWork(file);
    chooser.value = "";
    if (typeof result === "string") status.textContent = words[result];
    else {
      status.textContent = fill(words.merged, { ...result });
      if (result.unsaved) status.append(" ", words.unsaved);
    }
  };
}
