import { site } from "../browser/site.js";
import { cached, keep, modelCache } from "../offline/caches.js";
import { addressOf, entriesIn, filesIn, manifestFile, urlOf } from "../offline/manifest.js";
import { fromHost, promptly } from "./network.js";

export const manifestUrl = urlOf(manifestFile, site);

/** The address of every model in a list that this worker has seen since it last started. */
export const listedModels = new Set<string>();

let isStopped = false;

/** After the user has erased everything, nothing may bring a cache back. */
export function setStopped(value: boolean): void {
  isStopped = value;
}

/** Returns whether the answer is a list of models. */
async function learn(response: Response | undefined): Promise<boolean> {
  const entries = response?.ok ? await entriesIn(response.clone()) : undefined;
  for (const file of filesIn(entries ?? [])) listedModels.add(addressOf(file, site));
  return entries !== undefined;
}

/** The models follow this file and not the code's release, since a firm replaces them without building anything. */
export async function manifest(): Promise<Response> {
  const copy = await cached(modelCache, manifestUrl);
  await learn(copy);
  const answer = fromHost(manifestUrl);
  const fresh = await (copy ? promptly(answer) : answer);
  if (!fresh || !(await learn(fresh))) return copy ?? answer;
  if (!isStopped) await keep(modelCache, manifestUrl, await fresh.clone().blob());
  return fresh;
}

/** The browser stops this worker whenever it is idle, and it then forgets the list. */
export async function recallModels(): Promise<void> {
  if (!(await learn(await cached(modelCache, manifestUrl)))) await promptly(manifest());
}
