import { execFileSync } from "node:child_process";

/**
 * Of the largest tab. WebAssembly never gives memory back, so this includes its peak.
 * @param {import("@playwright/test").Browser} browser
 */
export async function rendererMegabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", ids.join(",")], { encoding: "utf8" });
  return (Math.max(...kilobytes.trim().split(/\s+/).map(Number)) * 1024) / 1e6;
}
