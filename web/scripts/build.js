// Usage: node build.js DIR. Writes the files that `whowins serve` holds.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle, bundleScript, markup } from "./bundle.js";

const folder = process.argv[2] ?? "dist";
await mkdir(folder, { recursive: true });
await writeFile(join(folder, "app.js"), await bundleScript("served.ts"));
await writeFile(join(folder, "app.css"), await bundle("styles/app.css"));
await writeFile(join(folder, "index.html"), markup);
