import { fileURLToPath } from "node:url";
import { click, fragment, settled, startBrowser, startServer } from "../tests/harness.js";

const BATTLE = { game: "dance", input: "7\n4\n0 0\n0 3\n3 5\n5 1\n", solver: "1" };

const server = await startServer();
let browser;
try {
  browser = await startBrowser();
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
  await page.goto(server.address + fragment(BATTLE, ["1 4", "4 0"]));
  await settled(page);
  await click(page, "#marking");
  await page.screenshot({ path: fileURLToPath(new URL("../../docs/page.png", import.meta.url)) });
} finally {
  await browser?.close();
  server.stop();
}
