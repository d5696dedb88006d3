export { narrate, speak } from "../show/voice.js";
