import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { assembleSite } from "../../dist/cli/site/assemble.js";
import { button, expect, expectAccessible, host, test } from "./app.js";

async function brandedSite(ink, fields) {
  const folder = mkdtempSync(join(tmpdir(), "ogrefall-"));
  const logo = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="15" fill="${ink}"/></svg>`;
  writeFileSync(join(folder, "logo.svg"), logo);
  writeFileSync(join(folder, "brand.json"), JSON.stringify({ title: "Acme", logo: "logo.svg", ...fields }));
  const { files } = await assembleSite({ only: "runner", brand: join(folder, "brand.json") });
  rmSync(folder, { recursive: true });
  return host(files);
}

test("a dark logo gets a plate and a light one does not, and a brand can hide the frame rate and the messages", async ({
  page,
}) => {
  for (const [ink, hide, plate] of [
    ["#111", ["frameRate", "messages"], "rgb(255, 255, 255)"],
    ["#eee", [], "rgba(0, 0, 0, 0)"],
  ]) {
    const site = await brandedSite(ink, { hide });
    await page.goto(site.url);
    await expect(button(page, "Start")).toBeVisible();
    await expectAccessible(page);
    await expect(page.locator("header img")).toHaveCSS("background-color", plate);
    await expect(page.getByRole("log").or(page.getByText("FPS"))).toHaveCount(2 - hide.length);
    site.close();
  }
});
