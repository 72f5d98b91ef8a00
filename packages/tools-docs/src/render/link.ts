const SAFE_SCHEMES = ["http:", "https:", "mailto:", "tel:", "ftp:"];

/** The address, unless following it could run a script or open a local file. */
export function safeHref(href: string | undefined): string | undefined {
  // The URL parser skips the same tabs and control characters that a browser does.
  const base = "https://relative.invalid/";
  if (!href || !URL.canParse(href, base) || /^\s*[\\/]{2}/.test(href)) return undefined;
  return SAFE_SCHEMES.includes(new URL(href, base).protocol) ? href : undefined;
}

/** Is this a picture that is held in its own address, and so loads nothing? */
export const isEmbeddedImage = (src: string): boolean => /^data:image\/[\w.+-]+;base64,[\w+/=]*$/.test(src);
