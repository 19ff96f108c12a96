import { copyFile, readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const web = fileURLToPath(new URL("..", import.meta.url));
const outdir = resolve(process.argv[2] ?? join(web, "dist"));
const licence = await readFile(join(web, "node_modules/cytoscape/LICENSE"), "utf8");

await build({
  absWorkingDir: web,
  entryPoints: [
    { in: "src/main.ts", out: "app" },
    { in: "src/styles/app.css", out: "app" },
  ],
  outdir,
  bundle: true,
  minify: true,
  target: ["chrome111", "firefox115", "safari16.4"],
  banner: { js: `/*! Includes Cytoscape.js.\n\n${licence}*/` },
  legalComments: "eof",
  logLevel: "warning",
});
await copyFile(join(web, "src/index.html"), join(outdir, "index.html"));
