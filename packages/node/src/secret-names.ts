// What counts as a secret by its name: a file, or a variable.

const DATA = "(json|ya?ml|toml|ini|properties|xml|csv|txt|cfg|conf)";

const FILES = [
  /(^|\/)(\.env(rc|[._-][^/]*)?|[^/]+\.env|\.dev\.vars(\.[^/]*)?|\.flaskenv|\.?secrets\.local|\.secrets)$/,
  /(^|\/)(\.ssh|\.aws|\.gnupg|\.azure|\.kube|\.oci|\.config\/gcloud)(\/|$)/,
  /(^|\/)([._]netrc|\.(npmrc|pypirc|pgpass|htpasswd|git-credentials|vault-token|s3cfg|boto|my\.cnf|terraformrc|dockercfg))$/,
  /(^|\/)(\.docker\/config\.json|\.config\/gh\/hosts\.yml|\.(gem|cargo)\/credentials|\.m2\/settings\.xml)$/,
  /(^|\/)(id_(rsa|dsa|ecdsa|ed25519)(_\w+)?|kubeconfig(\.ya?ml)?|token\.(json|pickle)|key(store)?\.properties)$/,
  new RegExp(`(^|[/._-])(credentials|secrets?)(\\.[\\w-]+)?\\.${DATA}$`),
  /(^|[/._-])(client[_-]?secrets?|service[_-]?account|adminsdk|(sa|gcp|api|private)[_-]?keys?)([._-][^/]*|key)?\.json$/,
  /(^|[/_-])access[_-]?keys\.csv$/,
  /\.(pem|key|p8|p12|pfx|jks|keystore|ppk|kdbx|keytab|ovpn|kubeconfig|publishsettings)$/,
  /\.(tfstate(\.backup)?|tfvars(\.json)?)$/,
];
const TEMPLATE =
  /(^|\/)(example|sample)\.(env|tfvars)$|[._-](example|sample|template|dist|defaults|schema)(\.(env|tfvars|json|ya?ml|toml))?$/;

/** Windows and macOS open the same file whatever its case, and Windows also ignores final dots and a stream's name. */
export const foldPath = (path: string): string =>
  path
    .toLowerCase()
    .split(/[/\\]/)
    .map((name) => name.replace(/::\$data$/, "").replace(/(?<=[^. ])[. ]+$/, ""))
    .join("/");

/** Does a file at this path usually hold keys or passwords? A template, such as `.env.example`, does not. */
export function isSecretFile(path: string): boolean {
  const name = foldPath(path);
  return FILES.some((secret) => secret.test(name)) && !TEMPLATE.test(name);
}

const VARIABLE =
  /(api_?key|token|secret|passw(or)?d|passphrase|authorization|cookie|(^|_)(key|pass|pw|pin|auth|pat|salt|credentials?)|_pwd|secret_key_base|key_data)(_?\d+)?$|(^|_)(secret|password|token)_(?!(\w*_)?(url|uri|file|path|dir|name|id|type|length|limit|ttl|count|endpoint)$)/;

/** Is a variable or a field of this name a key, as `GITHUB_TOKEN`, `PGPASSWORD` and `clientSecret` are? */
export const isSecretName = (name: string): boolean =>
  VARIABLE.test(name.replace(/(?<=[a-z])(?=[A-Z])|[-.]/g, "_").toLowerCase());
