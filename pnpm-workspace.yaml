packages:
  - packages/*
  - examples
  - examples/*
  - tooling

# One major each: the next major of several of these needs Node 22, and pnpm ignores `engines`.
catalog:
  "@types/node": ^20.19.43
  fast-check: ^4.11.1
  tsup: ^8.5.1
  tsx: ^4.23.16
  typescript: 5.9.3
  vitest: ^4.1.12
  zod: ^4.6.7

catalogMode: prefer

ignoredBuiltDependencies:
  - esbuild
