/** The folder that the page is served from. */
export const site = new URL(".", location.href);

/** Several sites may share an origin, as on GitHub Pages, so the name of everything stored begins with this. */
export const storagePrefix = `pandect:${site.pathname}:`;
