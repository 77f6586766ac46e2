import { inspect } from "pandect";
import { messageOf } from "../../ui/format.js";
import type { Questions } from "../browser/questions.js";
import { saveFile } from "../browser/save.js";
import type { OwnModel } from "../workspace/format.js";
import { ownOffer } from "./catalogue.js";
import type { OpenModel, Surroundings } from "./open-model.js";

export const modelExtension = ".pandect";

/** Opens, saves and removes the user's own models. One that is not saved is never dropped without a question. */
export class OwnModels {
  readonly #model: OpenModel;
  readonly #around: Surroundings;
  readonly #questions: Questions;

  constructor(model: OpenModel, around: Surroundings, questions: Questions) {
    this.#model = model;
    this.#around = around;
    this.#questions = questions;
  }

  get hasUnsaved(): boolean {
    const { schemes } = this.#around.workspace;
    return [...schemes.ownModels().values()].some((own) => !schemes.isSaved(own));
  }

  /** The file is checked first, so a damaged one leaves the model in use alone. */
  async open(source: File): Promise<void> {
    const { workspace, notices, ended } = this.#around;
    try {
      const { title, scheme_id: id, neural, fingerprint } = await inspect(source, { signal: ended });
      const name = title || source.name.slice(0, -modelExtension.length);
      const scheme = title ? id : await this.#schemeOfUntitled(id, name, fingerprint);
      // A File is read from disk at each use, and fails once the file there has changed.
      const file = new Blob([await source.arrayBuffer()]);
      const earlier = workspace.schemes.ownModels().get(scheme);
      const replaces = earlier && (await inspect(earlier.file, { signal: ended })).fingerprint !== fingerprint;
      if (replaces && !(await this.mayReplace(earlier))) return;
      const kind = { isTransformer: Boolean(neural), readsWords: Boolean(neural?.reads) };
      const own = workspace.schemes.adopt({ scheme, title: name, file, ...kind });
      workspace.schemes.markSaved(own);
      if (this.#model.offer.value?.own !== own) this.#model.choose(ownOffer(own));
      if (replaces && title) {
        const kept = `It has taken the place of “${earlier.title}”, and keeps its reviews.`;
        notices.announce(`${source.name} is another version of a scheme that you had open`, kept);
      }
    } catch (error) {
      notices.announce("The model could not be opened", messageOf(error));
    }
  }

  save(own: OwnModel): void {
    saveFile(own.title + modelExtension, new Blob([own.file], { type: "application/octet-stream" }));
    this.#around.workspace.schemes.markSaved(own);
  }

  mayReplace(own: OwnModel): Promise<boolean> {
    return this.#mayDrop(own, "Replace", "Its next version will take its place.");
  }

  async remove(own: OwnModel): Promise<void> {
    const isAgreed = await this.#mayDrop(own, "Remove", "It will be gone from every tab, but its reviews will stay.");
    if (isAgreed) this.#around.workspace.schemes.dismiss(own);
  }

  /** Only its labels tie an untitled model to another, so under a new file name the user is asked. */
  async #schemeOfUntitled(id: string, name: string, fingerprint: string): Promise<string> {
    const { schemes } = this.#around.workspace;
    const known = [
      ...Array.from(schemes.ownModels().values(), ({ scheme, title }) => ({ scheme, title })),
      ...Array.from(schemes.reviewed().values(), ({ id: scheme, title }) => ({ scheme, title })),
    ].filter(({ scheme }) => scheme.startsWith(id));
    const [first] = known;
    const namesake = known.find(({ title }) => title === name || title === name + modelExtension);
    if (namesake || !first) return namesake?.scheme ?? id;
    const isVersion = await this.#questions.ask({
      title: `Is “${name}” a new version of “${first.title}”?`,
      stakes: "It has no title, and the same labels. A new version takes the earlier one's place, and its reviews.",
      yes: "It is a new version",
      no: "It is another scheme",
    });
    return isVersion ? first.scheme : `${id} ${fingerprint}`;
  }

  async #mayDrop(own: OwnModel, verb: string, outcome: string): Promise<boolean> {
    if (this.#around.workspace.schemes.isSaved(own)) return true;
    const stakes = `You have not saved this model as a file. ${outcome}`;
    return this.#questions.ask({ title: `${verb} “${own.title}”?`, stakes, yes: `${verb} it`, no: "Keep it" });
  }
}
