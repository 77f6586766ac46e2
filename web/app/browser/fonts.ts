/** A browser fetches a font when its first letter shows, which would tell the host what script a document is in. */
export const fontsLoaded = () => Promise.allSettled([...document.fonts].map((face) => face.load()));
