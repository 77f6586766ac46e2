import { inspect, type PlacedTopic, type Topic, type TrainingDocument, type TrainOptions } from "pandect";
import type { OwnModel } from "../workspace/format.js";
import { randomId } from "../workspace/ids.js";

/** The id that goes into the file of a model which succeeds this one, or of a new scheme's. */
export async function schemeIdAfter(earlier: OwnModel | undefined, signal: AbortSignal): Promise<string> {
  if (!earlier) return randomId();
  const { scheme_id: id } = await inspect(earlier.file, { signal });
  // The user has said that this untitled model is not the scheme that its labels suggest.
  return earlier.scheme.startsWith(`${id} `) ? randomId() : id;
}

/** How many of the earlier examples are among the later ones, with the same labels. */
export function examplesKept(earlier: TrainingDocument[], later: TrainingDocument[]): number {
  const labels = Map.groupBy(later, ({ text }) => text);
  const isKept = (one: TrainingDocument) => labels.get(one.text)?.some((it) => it.labels.join() === one.labels.join());
  return earlier.filter(isKept).length;
}

/** The names and hierarchy of the reviewed topics, since an example holds only ids. */
export function topicTable(reviewed: PlacedTopic[], examples: TrainingDocument[]): TrainOptions["topics"] {
  const topics = new Map<string, Topic & { parent?: string }>();
  for (const topic of reviewed) {
    const lineage = [...(topic.path ?? []), topic];
    lineage.forEach(({ id, name }, depth) => topics.set(id, { id, name, parent: lineage[depth - 1]?.id }));
  }
  // A label that only a file has must be in the table too.
  for (const id of examples.flatMap(({ labels }) => labels)) if (!topics.has(id)) topics.set(id, { id, name: id });
  return [...topics.values()];
}
