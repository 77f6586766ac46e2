import type { TrainingProgress } from "./types.js";

export type Report = (progress: TrainingProgress) => void;

const progressMilliseconds = 50;

/** The core reports every document. The caller hears the end of each stage, and enough between to move a bar. */
export function paced(onProgress?: Report) {
  let next = 0;
  return (stage: string, done: number, total: number) => {
    if (done < total && performance.now() < next) return;
    next = performance.now() + progressMilliseconds;
    onProgress?.({ stage, done, total });
  };
}
