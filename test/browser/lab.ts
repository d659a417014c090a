import { button, expect } from "./app.js";

export const chance = (page, name = "Odds") =>
  page.getByRole("region", { name, exact: true }).locator("b").first();
export const card = (page, name) => page.getByRole("group", { name, exact: true });
export const field = (page, who, name) => card(page, who).getByRole("textbox", { name, exact: true });

/** Puts data where an earlier visit would have left it. */
export const store = (page, key, data) =>
  page.addInitScript(
    ([name, text]) => localStorage.getItem(name) ?? localStorage.setItem(name, text),
    [`ogrefall:/:${key}`, JSON.stringify({ version: 1, data })],
  );

export async function tableOf(page, title) {
  await expect(page.getByRole("region", { name: title })).toHaveAttribute("aria-busy", "false");
  await button(page, `Table: ${title}`).click();
  const rows = await page
    .getByRole("table", { name: title })
    .evaluate((table) =>
      [...table.tBodies[0].rows].map((row) => [...row.cells].map((cell) => cell.textContent)),
    );
  await page.keyboard.press("Escape");
  return rows;
}
