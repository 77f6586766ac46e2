/** What the page asks of its service worker. An answer on the message's port says that it is done. */
export type Errand =
  /** Take control of the page, and be ready to let its downloads pass. */
  | "attend"
  /** Drop the code of earlier releases. */
  | "tidy"
  /** Cache nothing more. */
  | "stop";

/**
 * Marks a request that the service worker must leave to the browser. Firefox stops a service worker after a minute,
 * and with it any download that passes through it.
 */
export const downloadHeader = "pandect-download";
