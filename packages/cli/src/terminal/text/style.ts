import { Chalk, type ChalkInstance } from "chalk";

/**
 * Only the sixteen basic colours, which follow the user's own theme, light or dark. Node's `hasColors` honours
 * `NO_COLOR`. Every row also has a mark of its own, so none depends on its colour.
 */
export const style: ChalkInstance = new Chalk({ level: process.stdout.hasColors?.() ? 1 : 0 });

/** Puts text in a colour or a weight. */
export type Paint = (text: string) => string;

export const plain: Paint = (text) => text;
