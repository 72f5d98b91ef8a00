import type https from "node:https";

interface Route {
  request: typeof https.request;
  /** Absent for a direct connection: Node's global agent keeps sockets alive, and shares them between models. */
  proxied?: Pick<https.RequestOptions, "agent" | "checkServerIdentity">;
}

const PROXY_VARIABLES = ["http_proxy", "https_proxy", "all_proxy"].flatMap((name) => [name, name.toUpperCase()]);
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Finds the way to each origin once: direct, or through the proxy that the environment names. */
export function createAgents(ca: string | undefined): (url: URL) => Promise<Route> {
  const routes = new Map<string, Promise<Route>>();
  return (url) => {
    const route = routes.get(url.origin) ?? findRoute(url, ca);
    routes.set(url.origin, route);
    return route;
  };
}

async function findRoute(url: URL, ca: string | undefined): Promise<Route> {
  const secure = url.protocol === "https:";
  // An `import` would read every export, and on Node 22 one of them loads all of undici, which costs more than zod.
  const { request } = secure ? process.getBuiltinModule("node:https") : process.getBuiltinModule("node:http");
  const proxy = await proxyFor(url);
  if (!proxy) return { request };
  const options = { keepAlive: true, ca };
  if (!secure) {
    const { HttpProxyAgent } = await import("http-proxy-agent");
    return { request, proxied: { agent: new HttpProxyAgent(proxy, options) } };
  }
  const { HttpsProxyAgent } = await import("https-proxy-agent");
  // The agent does not tell TLS of a host that is an IP address, whose certificate would be checked against another name.
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const { checkServerIdentity: check } = process.getBuiltinModule("node:tls");
  const agent = new HttpsProxyAgent(proxy, options);
  return { request, proxied: { agent, checkServerIdentity: (_assumed, certificate) => check(host, certificate) } };
}

async function proxyFor(url: URL): Promise<string | undefined> {
  // A company's proxy cannot reach a model on this machine, and few people think to list it in NO_PROXY.
  if (LOOPBACK.test(url.hostname) || !PROXY_VARIABLES.some((name) => process.env[name])) return undefined;
  const { getProxyForUrl } = await import("proxy-from-env");
  const proxy = getProxyForUrl(url.href);
  // For an HTTPS server the library reads "proxy:8080" as a proxy that speaks TLS. Those who write it mean plain HTTP.
  const bare = proxy.replace(/^https:\/\//, "");
  return PROXY_VARIABLES.some((name) => process.env[name] === bare) && bare !== proxy ? `http://${bare}` : proxy;
}
