// Tells the site this browser's time zone, which becomes the household's.
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
// biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs HTTPS.
document.cookie = `cubecreatures_zone=${timeZone}; path=/; max-age=31536000; samesite=lax`;

export {};
