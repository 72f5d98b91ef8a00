import { modelError } from "@keelson/core";

/** The base URL, however it was pasted: with a slash at its end, or with the whole path of an endpoint. */
export function cleanBaseUrl(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw modelError(
      "invalid_request",
      "The base URL must begin with http:// or https://, as in http://localhost:8000/v1.",
    );
  }
  url.pathname = url.pathname.replace(/(\/chat\/completions|\/api\/chat|\/responses|\/messages)?\/*$/, "");
  return url.href.replace(/\/$/, "");
}

/** Adds a path, and keeps the query, in which some gateways take their version. */
export function urlAt(baseUrl: string, path: string): string {
  const url = new URL(baseUrl);
  url.pathname = url.pathname.replace(/\/$/, "") + path;
  return url.href;
}

/** A bare host means its `/v1`. */
export const withVersion = (baseUrl: string): string =>
  new URL(baseUrl).pathname === "/" ? urlAt(baseUrl, "/v1") : baseUrl;

/** For the APIs whose paths begin at the root. */
export const withoutVersion = (baseUrl: string): string => baseUrl.replace(/\/(v1|v1beta|api)$/, "");
