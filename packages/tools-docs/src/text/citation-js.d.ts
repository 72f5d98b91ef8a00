/** The part of Citation.js that is used here. It ships no types. */
declare module "@citation-js/core" {
  export const plugins: {
    input: { data(text: string, format: "@ris/file"): Record<string, string | string[]>[] };
  };
}

declare module "@citation-js/plugin-ris";
