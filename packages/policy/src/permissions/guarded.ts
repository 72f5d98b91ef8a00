// The files that need approval in every mode, known by name. Paths here have forward slashes.

const SECRETS = [
  /(^|\/)(\.env(rc|[._-][^/]*)?|[^/]+\.env)$/,
  /(^|\/)(\.ssh|\.aws|\.gnupg|\.azure|\.kube|\.config\/gcloud)(\/|$)/,
  /(^|\/)([._]netrc|\.npmrc|\.pypirc|\.pgpass|\.htpasswd|\.git-credentials|\.docker\/config\.json)$/,
  /(^|\/)(id_(rsa|dsa|ecdsa|ed25519)(_\w+)?|(credentials|secrets?)\.(json|ya?ml|toml))$/,
  /\.(pem|key|p12|pfx|jks|keystore|ppk|tfstate)$/,
];
const TEMPLATE = /[._-](example|sample|template|dist|defaults)(\.env)?$/;
const PROTECTED = /(^|\/)(\.git|\.keelson|\.mcp\.json)(\/|$)/;

/** Windows and macOS open the same file whatever its case, and Windows also ignores final dots and a stream's name. */
const plain = (path: string): string =>
  path
    .toLowerCase()
    .split("/")
    .map((name) => name.replace(/::\$data$/, "").replace(/(?<=[^. ])[. ]+$/, ""))
    .join("/");

export function isSecret(path: string): boolean {
  const name = plain(path);
  return SECRETS.some((secret) => secret.test(name)) && !TEMPLATE.test(name);
}

/** Whoever writes these can run programs or widen permissions. */
export const isProtected = (path: string): boolean => PROTECTED.test(plain(path));
