const sliceMilliseconds = 15;

/** Await the returned function inside a long loop, and the page still answers the user while the loop runs. */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < sliceMilliseconds) return;
    // A message, since a tab in the background gets one timer a second.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(undefined);
    });
    port1.close();
    since = performance.now();
  };
}
