import { effect } from "@preact/signals";
import { messageOf } from "../../ui/format.js";
import type { Notices } from "../browser/notices.js";
import { storagePrefix } from "../browser/site.js";
import type { Workspace } from "../workspace/workspace.js";
import { Keeper } from "./keeper.js";
import { KeyFiles } from "./key-files.js";
import { Persistence } from "./persistence.js";
import { Tabs } from "./tabs.js";
import { Vault } from "./vault.js";

const name = `${storagePrefix}work`;

const blockedTitle = "Another tab holds your work";

function explain(error: unknown): string {
  const kind = error instanceof DOMException ? error.name : "";
  if (kind === "VersionError") return "What is stored comes from a newer release, and has been left as it is.";
  return kind === "QuotaExceededError" ? "The browser's storage is full." : `The browser says: ${messageOf(error)}`;
}

/** A workspace's ties to this browser: its storage, and the other tabs. */
export class BrowserStorage {
  readonly persistence = new Persistence();
  readonly keeper: Keeper;
  /** Resolves once earlier work is in the workspace. */
  readonly loaded: Promise<void>;
  readonly #vault = new Vault(name, new KeyFiles(name));
  readonly #tabs: Tabs;

  constructor(workspace: Workspace, notices: Notices, ended: AbortSignal, onErasedElsewhere: () => void) {
    this.keeper = new Keeper(workspace, this.#vault, {
      onFailure(error) {
        const advice = "Save the workspace under Privacy before you close this page.";
        notices.announce("Your work is not being stored", `${advice} ${explain(error)}`);
      },
      onBlocked() {
        notices.announce(blockedTitle, "It is open on an earlier release. Close it, and your work will open here.");
      },
      onDamage() {
        const advice = "It has been left as it is. If you saved the workspace as a file, open that.";
        notices.announce("Some of your stored work is damaged, and could not be opened", advice);
      },
    });
    // Listening begins before reading, so that no change falls between the two.
    this.#tabs = new Tabs(workspace, this.keeper, new BroadcastChannel(name), onErasedElsewhere);
    this.loaded = this.keeper.load().then(notices.dismiss.bind(notices, blockedTitle));

    // Firefox puts the question to the user, so it waits until there is something to lose.
    let hasAsked = false;
    effect(() => {
      if (hasAsked || workspace.ledger.all("confirmed").size === 0) return;
      hasAsked = true;
      void this.persistence.request();
    });
    ended.addEventListener("abort", () => {
      this.#tabs.close();
      this.#vault.close();
    });
  }

  /** The other tabs then end their visits, and store nothing more. */
  announceErasure(): void {
    this.#tabs.eraseOthers();
  }

  /** Call it once the visit has ended. */
  async erase(): Promise<void> {
    // A key that was being written would otherwise come after the deletion.
    await this.keeper.idle();
    await this.#vault.erase();
  }
}
