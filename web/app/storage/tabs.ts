import { pacer } from "../browser/pace.js";
import { kinds, type Entry } from "../workspace/format.js";
import type { Workspace } from "../workspace/workspace.js";
import type { Keeper } from "./keeper.js";

type Message = Entry[] | "hello" | "erase";

export type Channel = Pick<BroadcastChannel, "postMessage" | "close" | "onmessage">;

const entriesToAMessage = 200;

/** Makes every open tab show one workspace. Each stores its own changes, and tells the others. */
export class Tabs {
  readonly #workspace: Workspace;
  readonly #channel: Channel;
  #isClosed = false;

  constructor(workspace: Workspace, keeper: Keeper, channel: Channel, onErase: () => void) {
    this.#workspace = workspace;
    this.#channel = channel;
    workspace.ledger.onCommit = (entries) => {
      if (this.#isClosed) return;
      keeper.store(entries);
      void this.#share(entries);
    };
    channel.onmessage = ({ data }: MessageEvent<Message>) => {
      if (data === "erase") onErase();
      else if (data === "hello") void this.#greet();
      else {
        workspace.ledger.merge(data);
        // This tab may have stored a text before it heard.
        if (data.some(({ id, value }) => id === "remember" && value === false)) keeper.rewritePrivate();
      }
    };
    this.#tell("hello");
  }

  eraseOthers(): void {
    this.#tell("erase");
  }

  close(): void {
    this.#isClosed = true;
    this.#channel.close();
  }

  /** Texts and models may be nowhere but here, and the latest changes may not be stored yet. */
  #greet(): Promise<void> {
    return this.#share(kinds.flatMap((kind) => this.#workspace.ledger.entries(kind)));
  }

  /** A message is copied on this thread, so many entries go in parts. */
  async #share(entries: Entry[]): Promise<void> {
    const breathe = pacer();
    for (let start = 0; start < entries.length; start += entriesToAMessage) {
      this.#tell(entries.slice(start, start + entriesToAMessage));
      await breathe();
    }
  }

  #tell(message: Message): void {
    if (!this.#isClosed) this.#channel.postMessage(message);
  }
}
