export { type ModelOptions, resolveModel } from "./resolve.js";
