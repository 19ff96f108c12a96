// Usage: node one-file.js PAGE SOLVER LICENCE... Writes the page with the solver in it.
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { bundle, bundleScript, markup } from "./bundle.js";

const [page, solver, ...licences] = process.argv.slice(2);
const define = { WORKER_SOURCE: JSON.stringify(await bundle("worker.ts")) };
const script = (await bundleScript("one-file.ts", define, licences)).replaceAll("\r", "");
const style = await bundle("styles/app.css");
const packed = gzipSync(await readFile(solver), { level: 9 }).toString("base64");

// So the browser itself sees to it that the page makes no request.
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  "style-src 'unsafe-inline'",
  "img-src data:",
].join("; ");

await writeFile(
  page,
  markup
    .replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${policy}" />$&`)
    .replace(/<link rel="stylesheet".*\n.*<\/script>/, () => `<style>${style}</style>`)
    .replace(
      "</body>",
      () =>
        `<script id="solver" type="text/plain">${packed}</script><script>${script}</script></body>`,
    ),
);
