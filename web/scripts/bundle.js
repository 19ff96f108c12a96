import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const web = fileURLToPath(new URL("..", import.meta.url));

export const markup = await readFile(join(web, "src/index.html"), "utf8");

/** One file of `src/` with all that it imports, as text. */
export async function bundle(name, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [join(web, "src", name)],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome111", "firefox115", "safari16.4"],
    legalComments: "eof",
    logLevel: "warning",
    ...options,
  });
  return outputFiles[0].text;
}

/** The page's script, after the licences of the libraries in it and these others. */
export async function bundleScript(name, define = {}, others = []) {
  const own = ["cytoscape/LICENSE", "idb-keyval/LICENCE"];
  const paths = [...others, ...own.map((path) => join(web, "node_modules", path))];
  const licences = await Promise.all(paths.map((path) => readFile(path, "utf8")));
  const comment = licences.join("\n\n").replaceAll("*/", "* /").replaceAll("<", "‹");
  return `/*! The licences of all that is included.\n\n${comment}*/\n${await bundle(name, { define })}`;
}
