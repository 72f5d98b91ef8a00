import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { isSecretFile, isSecretName, replaceSecrets, secretsInEnvironment, secretsInFile } from "./index.js";

const words = (text) => text.split(/\s+/);
const mask = (text, known = []) => replaceSecrets(text, known, () => "*");

test.each(
  words(`.env.local app/.dev.vars prod.auto.tfvars x.tfvars.json terraform.tfstate.backup service-account.json
  serviceAccountKey.json gcp/service_account_prod.json client_secret_1.apps.json app-firebase-adminsdk-x1.json
  db.secrets.yml AuthKey_1.p8 .config/gh/hosts.yml ADMIN_accessKeys.csv kubeconfig a\\.SSH\\config`),
)("%s is a secret file", (path) => expect(isSecretFile(path)).toBe(true));

test.each(
  words(`.env.example .dev.vars.example terraform.tfvars.example example.tfvars secrets.example.json src/secrets.ts
  service-account.yaml tokens.json variables.tf id_rsa.pub package.json`),
)("%s is not", (path) => expect(isSecretFile(path)).toBe(false));

test("variables are keys by their names", () => {
  const keys = words(
    "GITHUB_TOKEN PGPASSWORD AWS_SECRET_ACCESS_KEY clientSecret _authToken DB_PASS MYSQL_PWD API_KEY_2",
  );
  expect(keys.filter((name) => !isSecretName(name))).toEqual([]);
  expect(words("PWD SSH_AUTH_SOCK GIT_AUTHOR_NAME KEYBOARD MAX_TOKENS TOKEN_URL MONKEY").filter(isSecretName)).toEqual(
    [],
  );
  const known = secretsInEnvironment({
    A_TOKEN: "made-up-value",
    A_CREDENTIALS: import.meta.filename,
    USE_AUTH: "true",
  });
  expect(known.map(({ label }) => label)).toEqual(["A_TOKEN"]);
});

test.each([
  "DB_PASS=made-up-value # ours\r\n",
  'export API_KEY="made-up-value"',
  '{"type":"account","client_secret":"made-up-value","n":1}',
  "db:\n  password: 'made-up-value'\n",
  "machine example.com login me password made-up-value",
  "<server><password>made-up-value</password></server>",
  "//registry.example/:_authToken=made-up-value",
  "DATABASE=postgres://app:made-up-value@db/app",
])("the value in %j is found", (file) => {
  expect(mask("It is made-up-value.", secretsInFile(file))).toBe("It is *.");
});

test("a file's everyday words stay in other texts, and its random values do not", () => {
  const known = secretsInFile(
    "PORT=3000\nMODE=production\nAPP=my-shop-v2\nPASSWORD=postgres\nHOOK=https://h.example/a1B2c3D4e5\n",
  );
  const code = 'PORT=3000 MODE=production import "postgres" from my-shop-v2';
  expect(mask(code, known)).toBe(code);
  expect(mask(".env:PASSWORD=postgres APP=my-shop-v2 /a1B2c3D4e5", known)).toBe(".env:PASSWORD=* APP=* /*");
});

test("a private key is masked whole, in JSON, with line numbers, and where only one edge shows", () => {
  const key = generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey.export({ type: "pkcs8", format: "pem" });
  const lines = key.trim().split("\n");
  const numbered = lines.map((line, n) => `${n}\t${line}`);
  for (const text of [key, JSON.stringify({ key }), numbered.slice(0, 5).join("\n"), numbered.slice(5).join("\n")]) {
    expect(lines.slice(1, -2).filter((line) => mask(text).includes(line))).toEqual([]);
  }
});

test.each([
  "    POSTGRES_PASSWORD: madeUp2024x",
  "spring.datasource.password=madeUp2024x\r\n",
  "define('DB_PASSWORD','madeUp2024x');",
  "CONN=Server=db;Password=madeUp2024x;",
  '{"clientSecret": "madeUp2024x"}',
])("the password in %j is masked in any file", (text) => expect(mask(text)).toBe(text.replace("madeUp2024x", "*")));

test.each([
  "password = hash_sha256(text)",
  "password: config.password2",
  "secret: Uint8Array<Buffer>",
  "  secretKey: Uint8Array;",
  'apiKey: "your-key-here"',
  '<li key="item-12345">',
])("%j is code, and stays", (text) => expect(mask(text)).toBe(text));

test("the random part of an inherited URL is a secret, and an everyday word is one only beside its name", () => {
  const known = secretsInEnvironment({ HOOK: "https://h.example/a1B2c3D4e5F6g7H8", JWT_SECRET: "development" });
  expect(mask('a1B2c3D4e5F6g7H8 JWT_SECRET=development env === "development"', known)).toBe(
    '* JWT_SECRET=* env === "development"',
  );
});

test("tokens are known by their shapes, and code that only speaks of them stays", () => {
  expect(mask(`a ghp_${"a1".repeat(18)} b https://me:pw@host/`)).toBe("a * b https://me:*@host/");
  const code = "const password = readPassword(); // sk-learn-is-a-library, Bearer tokens, https://me:$PASS@host";
  expect(mask(code)).toBe(code);
});
