// The server's day is UTC's, and the family's may be another.
const now = new Date();
const today = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
for (const field of document.querySelectorAll("[data-today]")) field.value ||= today;
