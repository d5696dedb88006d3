export { ignoreDoubleTaps } from "../double-tap.js";
