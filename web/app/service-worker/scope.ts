// TypeScript cannot check a window and a service worker in one project, so this declares the part that is used.
import type { Errand } from "../offline/messages.js";

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends Lasting {
  request: Request;
  clientId: string;
  resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}

interface Client {
  url: string;
}

interface Events {
  install: Lasting;
  fetch: FetchEvent;
  message: Lasting & MessageEvent<Errand>;
}

interface Scope {
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
  skipWaiting(): Promise<void>;
  clients: {
    claim(): Promise<void>;
    get(id: string): Promise<Client | undefined>;
    matchAll(): Promise<Client[]>;
  };
}

export const scope = globalThis as unknown as Scope;

/** Filled in by plugin.ts: a hash of the site's code, and the files that it is in. */
declare const RELEASE: { id: string; files: string[] };
export const release = RELEASE;
