import { fileURLToPath } from "node:url";
import { click, settled, startBrowser, startPage } from "../tests/harness.js";

const server = await startPage();
let browser;
try {
  browser = await startBrowser();
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
  await page.goto(server.address);
  await settled(page);
  await click(page, "#marking");
  await page.screenshot({ path: fileURLToPath(new URL("../../docs/page.png", import.meta.url)) });
} finally {
  await browser?.close();
  server.stop();
}
