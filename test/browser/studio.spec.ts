import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import decodeQR from "qr/decode.js";
import { Runner } from "../../dist/games/runner/index.js";
import { parseBrand } from "../../dist/site/brand/file.js";
import { describeRaster } from "../../dist/site/pictures/raster.js";
import { ogrefall } from "../support/run-cli.js";
import { button, expect, expectAccessible } from "./app.js";
import {
  downloadBy,
  expectOnlyTurkish,
  forgive,
  goodRun,
  htmlPage,
  poyraz,
  test,
  textsOf,
  watchTexts,
} from "./campaigns.js";
import { advance, holdFrames, ticks } from "./frames.js";
import { playOnKeys } from "./running.js";

const field = (scope, label) => scope.getByLabel(label, { exact: true });
const group = (page, name) => page.getByRole("group", { name, exact: true });
const preview = (page) => page.frameLocator(".studio_preview iframe:not(.studio_waiting)");
const EXAMPLE_FILES = ["brand.json", "logo.svg", "picture.jpg", "nar.webp", "cam.webp", "dag.webp"].map(
  poyraz,
);

/** With its frames held, the preview costs nothing between edits. */
async function openStudio(page) {
  await holdFrames(page);
  await page.goto("#/studio");
}

async function fillIn(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

async function addPicture(scope, label, file) {
  await field(scope, label).setInputFiles(file);
  await expect(button(scope, `Remove: ${label}`)).toBeVisible();
}

async function downloadZip(page) {
  const bytes = readFileSync(await downloadBy(page, "Download the zip"));
  const snippet = await field(page, "Snippet").inputValue();
  await button(page, "Done").click();
  return { bytes, files: unzipSync(bytes), snippet };
}

/** What a phone's camera reads from an SVG file. */
async function scanned(page, svg) {
  const pixels = await page.evaluate(async (source) => {
    const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
    await image.decode();
    const pen = new OffscreenCanvas(200, 200).getContext("2d");
    pen.drawImage(image, 0, 0, 200, 200);
    return pen.getImageData(0, 0, 200, 200).data;
  }, strFromU8(svg));
  return decodeQR({ width: 200, height: 200, data: pixels });
}

test.use({ timezoneId: "Europe/Istanbul" });

test("a Turkish campaign from the Studio plays in a shop, signs a player up, and ends on time @main", async ({
  page,
  context,
  newHost,
  newMailService,
  write,
  troubles,
}) => {
  const shop = await newHost();
  const stranger = await newHost(shop.files);
  const games = await newHost();
  const mail = await newMailService([500, { error: "Down" }]);
  const folder = `${games.url}kampanya/kis/`;

  await openStudio(page);
  await fillIn(page, {
    Title: "Poyraz Kış Koşusu",
    "Where sign-ups go": `${mail.url}f/kis`,
    "Page with your terms": `${shop.url}kosullar.html`,
    Ends: "2099-01-31T23:59",
    "Page that shows the game": `${shop.url}kis.html`,
  });
  await button(page, "Download the zip").click();
  await button(page.getByRole("dialog"), "Address of the game").click();
  await field(page, "Address of the game").fill(folder);
  await field(page, "Language").selectOption("tr");
  await addPicture(page, "Logo", poyraz("logo.svg"));
  await page.getByRole("radio", { name: "Winter" }).check();
  for (const [index, [name, photo]] of [
    ["Nar", "nar.webp"],
    ["Çam Yeşili", "cam.webp"],
  ].entries()) {
    await button(page, "Add an outfit").click();
    const outfit = group(page, `Outfit ${index + 1}`);
    await expect(field(outfit, "Name")).toBeFocused();
    await fillIn(outfit, { Name: name, Price: "2.490 ₺", "Page in your shop": `${shop.url}urun.html` });
    await addPicture(outfit, "Photo", poyraz(photo));
  }
  await field(page, "Unlocked at").fill("3");
  await button(page, "Add a reward").click();
  await expect(field(page, "What is won")).toBeFocused();
  await fillIn(page, { "What is won": "Ücretsiz kargo", Code: "KARGO-77" });
  await button(page, "Add a reward").click();
  const mailed = group(page, "Reward 2");
  await expect(field(mailed, "What is won")).toBeFocused();
  await fillIn(mailed, { "What is won": "Atkı", "Won at": "8", Code: "ATKI-GIZLI" });
  await field(mailed, "May its code become public?").selectOption("mailed");
  await expect(preview(page).getByText("Atkı")).toBeVisible();
  await expect(preview(page).getByText("ATKI-GIZLI")).toHaveCount(0);
  const { files, snippet } = await downloadZip(page);
  expect(strFromU8(files["how-to-publish.txt"])).toContain(snippet);
  expect(await scanned(page, files["qr-code.svg"])).toBe(`${shop.url}kis.html`);
  expect(Object.keys(files).filter((path) => /KARGO-77|ATKI-GIZLI/.test(strFromU8(files[path])))).toEqual([]);
  await page.close();

  for (const [path, bytes] of Object.entries(files)) games.files.set(`kampanya/kis/${path}`, bytes);
  shop.files.set("kis.html", htmlPage(snippet));
  shop.files.set("urun.html", htmlPage(""));
  const visit = await context.newPage();
  const texts = await watchTexts(visit);
  await holdFrames(visit);
  await visit.goto(`${shop.url}kis.html#/runner?seed=7`);
  const game = visit.frameLocator("iframe");
  await expect(game.locator(".campaign_collection img")).toHaveCount(2);
  await button(game, "Başla").click();
  const frame = visit.frames()[1];
  const run = goodRun(new Runner(), 10);
  await playOnKeys(visit, run.commands, frame);

  await ticks(frame, 900);
  await expect(game.getByText("KARGO-77", { exact: true })).toBeVisible();

  await advance(frame, 1000);
  await button(game, "Kaydol").click();
  const form = game.getByRole("dialog");
  await expect(form.getByRole("link", { name: "Koşullar" })).toHaveAttribute("href", /kosullar.html$/);
  await field(form, "E-posta adresi").fill("ayse@posta.example");
  await button(form, "Gönder").click();
  await expect(form.getByRole("checkbox")).toBeFocused();
  await form.getByRole("checkbox").check();
  await button(form, "Gönder").click();
  await expect(form.getByRole("alert")).toContainText("Kayıt tamamlanamadı");
  await button(form, "Gönder").click();
  await expect(form.getByRole("status")).toContainText("kaydın alındı");
  await button(form, "Kapat").click();
  const score = String(run.state.score);
  const link = mail.posts[0].run;
  const post = {
    path: "/f/kis",
    email: "ayse@posta.example",
    run: link,
    score,
    cleared: "10",
    reward: "Atkı",
  };
  expect(mail.posts).toEqual(Array(2).fill({ ...post, consent: expect.stringMatching(/^Koşulları kabul/) }));
  expect(await frame.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain("ayse");

  await Promise.all([context.waitForEvent("page"), game.getByRole("link", { name: "Çam Yeşili" }).click()]);
  await expect
    .poll(() => visit.evaluate(() => window.dataLayer.map(({ event, ...data }) => data)))
    .toEqual(
      [
        { type: "ready" },
        { type: "start", outfit: "Nar" },
        { type: "reward", cleared: 8, text: "Atkı", mailed: true },
        { type: "reward", cleared: 10, text: "Ücretsiz kargo", code: "KARGO-77" },
        { type: "over", score, cleared: 10, link },
        { type: "signUp", score, cleared: 10 },
        { type: "click", target: "outfit", label: "Çam Yeşili", url: `${shop.url}urun.html` },
      ].map((event) => ({ source: "ogrefall", ...event })),
    );
  expect(link).toMatch(`${shop.url}kis.html#/watch/`);
  expectOnlyTurkish(texts, textsOf(parseBrand(strFromU8(files["brand.json"]), "brand.json")));

  const brand = write("brand.json", files["brand.json"]);
  const verified = ogrefall("replay", link, "--brand", brand, "--verify", "--json");
  expect(JSON.parse(verified.stdout)).toMatchObject({ game: "runner", seed: "7", score, cleared: 10 });

  // The result outlasts a reload of the shop, and the campaign ends at 23:59 in Istanbul.
  const setClock = (time) => {
    Date.now = () => Date.parse(time);
  };
  await visit.addInitScript(setClock, "2099-01-31T20:58:59Z");
  await visit.reload();
  await expect(button(game, "Kaydol")).toBeVisible();
  await visit.frames()[1].evaluate(setClock, "2099-01-31T20:59:00Z");
  await button(game, "Başla").click();
  await playOnKeys(visit, [...run.commands, 900], visit.frames()[1]);
  await expect(game.getByText(/puan, 10 engel\./)).toBeVisible();
  await expect(game.getByText("Kampanya 31 Ocak 2099 23:59 tarihinde bitti.")).toBeVisible();
  await expect(game.getByText(/Kaydol|KARGO-77|Kazandın!/)).toHaveCount(0);

  await visit.goto(`${stranger.url}kis.html`);
  await button(game, "Başla").click();
  // Messages arrive in order, so any of the game's would be there before this one.
  await visit.frames()[1].evaluate(() => parent.postMessage({ source: "ogrefall", type: "last" }, "*"));
  await expect.poll(() => visit.evaluate(() => window.dataLayer?.map(({ type }) => type))).toEqual(["last"]);
  forgive(troubles, /'web-share'|status of 500/);
});

test("the Studio keeps its draft, opens its own zip, and builds the same bytes as export", async ({
  page,
  write,
}) => {
  await openStudio(page);
  await field(page, "Open a campaign").setInputFiles(EXAMPLE_FILES);
  await expect(field(page, "Title")).toHaveValue("Poyraz Kış Koşusu");
  await field(page, "Accent colour").fill("#302060");
  await field(page, "Hills").fill("#222233");
  await page.reload();
  await expect(page.getByText("too faint to read")).toBeVisible();
  await expect(page.getByText("Obstacles do not stand out")).toBeVisible();
  await expect(preview(page).locator(".campaign_collection img")).toHaveCount(3);
  await page.getByText("Result", { exact: true }).click();
  await expect(preview(page).getByText("KARGO-KIS")).toBeVisible();
  // Before the next edit, which replaces the preview's frame a moment later, while axe would be inside it.
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect(field(page, "Hills")).toHaveValue("");

  const first = await downloadZip(page);
  await button(page, "Start afresh").click();
  await expect(field(page, "Title")).toHaveValue("");
  const zip = write("last-season.zip", first.bytes);
  await field(page, "Open a campaign").setInputFiles(zip);
  await expect(field(page, "Title")).toHaveValue("Poyraz Kış Koşusu");
  expect((await downloadZip(page)).files).toEqual(first.files);

  const flat = strFromU8(first.files["brand.json"]).replace(/assets\/([^"]+)/g, (path, name) => {
    write(name, first.files[path]);
    return name;
  });
  const out = join(dirname(zip), "again.zip");
  ogrefall("export", out, "--only", "runner", "--brand", write("brand.json", flat));
  expect(unzipSync(readFileSync(out))).toEqual(first.files);
});

test("a broken picture or zip is refused by name, a big photo is scaled down, and a brand's text and SVG run nothing", async ({
  page,
  write,
  newHost,
}) => {
  const title = `</title><img src=x onerror="alert(1)">$&'`;
  const dialogs = [];
  page.on("dialog", (dialog) => dialogs.push(dialog.message()) && dialog.dismiss());
  await openStudio(page);
  await fillIn(page, { Title: title, Description: `"><script>alert(2)</script>` });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(3)"><script>alert(4)</script><circle r="9" fill="#fff"/></svg>`;
  await addPicture(page, "Logo", write("mark.svg", svg));

  const refusals = [
    ["Logo", "cut.jpg", readFileSync(poyraz("picture.jpg")).subarray(0, 3000)],
    ["Logo", "huge.png", Buffer.alloc(80_000_001)],
    ["Logo", "iphone.heic", "\0\0\0\x18ftypheic"],
    ["Open a campaign", "cut.zip", "PK\x03\x04 and no more"],
  ];
  for (const [label, name, data] of refusals) {
    await field(page, label).setInputFiles(write(name, data));
    await expect(page.getByRole("alert").filter({ hasText: name })).toBeVisible();
  }

  const photo = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 6936, height: 9248 });
    return canvas.toDataURL("image/jpeg").split(",")[1];
  });
  await button(page, "Add an outfit").click();
  await field(page, "Name").fill("<b>{count}</b>");
  await addPicture(page, "Photo", write("camera.jpg", Buffer.from(photo, "base64")));
  const { files } = await downloadZip(page);
  const brand = JSON.parse(strFromU8(files["brand.json"]));
  expect(describeRaster(files[brand.outfits[0].photo])).toMatchObject({ width: 600, height: 800 });
  expect(describeRaster(files[brand.picture])).toMatchObject({ width: 1200, height: 630 });

  const { url } = await newHost(new Map(Object.entries(files)).set("favicon.ico", new Uint8Array()));
  await page.goto(url);
  await expect(page.getByRole("heading", { name: title })).toBeVisible();
  await expect(button(page, "<b>{count}</b>")).toBeVisible();
  await expect(page.locator('meta[property="og:title"]')).toHaveAttribute("content", title);
  await page.goto(url + brand.logo);
  await expect(page.locator("circle")).toHaveCount(1);
  expect(dialogs).toEqual([]);
});

test("the Studio takes what is typed as it is meant, and drops no draft", async ({ page }) => {
  await openStudio(page);
  await field(page, "Open a campaign").setInputFiles(EXAMPLE_FILES);
  const unlockedAt = field(group(page, "Outfit 2"), "Unlocked at");
  await unlockedAt.fill("100");
  for (const key of ["Home", "Delete", "2"]) await unlockedAt.press(key);
  await expect(unlockedAt).toHaveValue("200");
  await button(group(page, "Outfit 2"), "Move up").click();
  await expect(field(group(page, "Outfit 1"), "Name")).toHaveValue("Çam Yeşili");
  await expect(field(group(page, "Outfit 1"), "Unlocked at")).toHaveCount(0);
  await expect(unlockedAt).toHaveValue("200");

  await field(page, "Language").selectOption("");
  await field(page, "Starts").press("1");
  await button(page, "Download the zip").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/Language code/, /Starts/]);
  await button(page, "Close").click();

  await button(page, "Start afresh").click();
  await field(page, "Title").fill("Bahar");
  await button(page, "Start afresh").click();
  await page.reload();
  const kept = page.getByText(/Your earlier draft/);
  await expect(kept).toHaveText([/Bahar/, /Poyraz/]);
  await button(kept.first(), "Delete it").click();
  await button(page, "Delete").click();
  await expect(kept).toHaveText([/Poyraz/]);
});

test("the one earlier draft that the last release kept is still there", async ({ page }) => {
  const data = { past: [], present: {}, future: [], replaced: { title: "Güz" } };
  await page.addInitScript(
    (text) => localStorage.setItem("ogrefall:/:studio", text),
    JSON.stringify({ version: 1, data }),
  );
  await openStudio(page);
  await button(page, "Switch to it").click();
  await expect(field(page, "Title")).toHaveValue("Güz");
});
