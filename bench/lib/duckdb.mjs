import { execSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import sirv from "sirv";
import { build } from "vite";
import { CACHE } from "./corpora.mjs";

const HOME = path.join(CACHE, "duckdb");

/** Installs DuckDB-Wasm beside the inputs, since it is no dependency of the project, and bundles it for a page. */
async function install() {
  if (fs.existsSync(path.join(HOME, "page/duckdb.js"))) return;
  fs.mkdirSync(HOME, { recursive: true });
  fs.writeFileSync(path.join(HOME, "package.json"), "{}");
  fs.writeFileSync(path.join(HOME, "index.html"), '<input type="file" />');
  fs.writeFileSync(path.join(HOME, "entry.js"), 'export * from "@duckdb/duckdb-wasm";');
  execSync("npm install --no-audit --no-fund @duckdb/duckdb-wasm@1.32.0", { cwd: HOME });
  const lib = { entry: "entry.js", formats: ["es"], fileName: () => "duckdb.js" };
  await build({ root: HOME, configFile: false, logLevel: "error", build: { outDir: "page", lib } });
}

/** The input has no tabs or form feeds, so splitting on spaces is what `wordcount` does. */
const QUERY = `
  SELECT word, count(*)::INTEGER AS count
  FROM (SELECT unnest(string_split(line, ' ')) AS word
        FROM read_csv('input', columns = {line: 'VARCHAR'}, header = false, delim = e'\\x01', quote = '', escape = '', auto_detect = false))
  WHERE word <> '' GROUP BY word ORDER BY word`;

/** Starts DuckDB in a page, with the file chosen. `count` runs the query, and `lines` gives its result as text. */
export async function openDuckDb(page, file) {
  await install();
  const server = http.createServer(sirv(HOME, { dev: true })).listen(0, "127.0.0.1");
  await once(server, "listening");
  await page.goto(`http://localhost:${server.address().port}/`);
  await page.locator("input").setInputFiles(file);
  await page.evaluate(async () => {
    const duckdb = await import("/page/duckdb.js");
    const dist = `${location.origin}/node_modules/@duckdb/duckdb-wasm/dist`;
    const database = new duckdb.AsyncDuckDB(new duckdb.VoidLogger(), new Worker(`${dist}/duckdb-browser-eh.worker.js`));
    await database.instantiate(`${dist}/duckdb-eh.wasm`);
    await database.registerFileHandle(
      "input",
      document.querySelector("input").files[0],
      duckdb.DuckDBDataProtocol.BROWSER_FILEREADER,
      true,
    );
    window.connection = await database.connect();
  });
  server.close();
  return {
    count: () => page.evaluate(async (query) => void (window.table = await window.connection.query(query)), QUERY),
    lines: () => page.evaluate(() => Array.from(window.table, ({ word, count }) => `${word}\t${count}\n`).join("")),
  };
}
