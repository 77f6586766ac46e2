import { signal } from "@preact/signals";

const routes = ["paste", "documents", "review", "train", "model", "privacy"] as const;
export type Route = (typeof routes)[number];

const inAddress = () => routes.find((name) => location.hash === `#${name}`) ?? "paste";

/** The view shown. It is in the address so that Back works; no document's name is, since history outlasts the page. */
export const route = signal(inAddress());

addEventListener("hashchange", () => {
  route.value = inAddress();
});

export function go(to: Route): void {
  route.value = to;
  location.hash = to;
}
