// Preloaded into a package's benchmark, so that its tables can be printed as Markdown.
console.table = (rows) => console.log(`table ${JSON.stringify(rows)}`);
