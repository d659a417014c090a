import { readFileSync } from "node:fs";
import { classicRunnerContent, Runner } from "../../dist/games/runner/index.js";
import { recordingFromLink, recordingToLink } from "../../dist/index.js";
import { describeRaster } from "../../dist/site/pictures/raster.js";
import { button, expect, expectAccessible, linesOf, PHONE } from "./app.js";
import {
  downloadBy,
  expectOnlyTurkish,
  goodRun,
  inProject,
  POYRAZ,
  test,
  textsOf,
  watchTexts,
} from "./campaigns.js";
import { advance, holdFrames, ticks } from "./frames.js";
import { playOnKeys } from "./running.js";

const CLASSIC = { extras: undefined };
const challengeOf = (session) => recordingToLink(session.recording()).replace("#/watch/", "#/runner?race=");
const tile = (page, name) => page.locator(".campaign_collection").getByRole("button", { name });

async function playToTheEnd(page, commands) {
  await button(page, "Başla").click();
  await playOnKeys(page, commands);
  await ticks(page, 900);
  await expect(button(page, "Yeniden koş")).toBeVisible();
}

test("a campaign is playable before its pictures, wears its logo, and fetches no English", async ({
  page,
  hostCampaign,
}) => {
  const { url } = await hostCampaign({ scenery: { look: "city", backdrop: "picture.jpg" } });
  const fetched = [];
  page.on("response", (response) => /\.js$|\/$/.test(response.url()) && fetched.push(response.text()));
  await page.addInitScript(() => {
    window.drawn = new Set();
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (picture, ...place) {
      if (this.canvas.isConnected)
        window.drawn.add(picture.src ? "backdrop" : picture.width > 64 ? "banner" : "logo");
      drawImage.call(this, picture, ...place);
    };
  });
  const asked = [];
  page.on("request", (request) => request.resourceType() === "image" && asked.push(request.url()));
  let release = () => undefined;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/assets\/campaign-.*\.js/, (route) => held.then(() => route.continue()));
  await page.goto(url);
  await expect(page.getByText("Yükleniyor…")).toBeVisible();
  expect(asked).toEqual([]);
  release();
  const drawn = () => page.evaluate(() => [...window.drawn].sort());
  // No banner hangs behind the start card.
  await expect.poll(drawn).toEqual(["backdrop", "logo"]);

  const code = (await Promise.all(fetched)).join();
  expect(code).toContain("Yeniden koş");
  expect(code).not.toMatch(/Run again|Game over|Get ready/);
  page.removeAllListeners("response");
  await page.keyboard.down("d");
  await expect.poll(drawn).toEqual(["backdrop", "banner", "logo"]);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 });

  test("a run unlocks an outfit and wins a reward, which are kept, and is shared as a picture and a challenge", async ({
    page,
    context,
    hostCampaign,
  }) => {
    const { url, runner } = await hostCampaign(CLASSIC);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files, ...rest }) => {
        window.shared = { ...rest, type: files?.[0].type };
      };
    });
    const texts = await watchTexts(page);
    await holdFrames(page);
    await page.goto(`${url}#/runner?seed=7`);
    await expect(tile(page, "Çam Yeşili")).toBeDisabled();
    await expectAccessible(page);

    const toOutfit = goodRun(runner, 5).commands;
    await button(page, "Başla").click();
    await playOnKeys(page, toOutfit);
    await expect(page.locator(".campaign_news img")).toBeInViewport({ ratio: 1 });
    await expect(page.getByText("5 engel kaldı: Ücretsiz kargo")).toBeVisible();
    await expect(page.locator(".runner_hud dl")).toBeInViewport({ ratio: 1 });
    const { commands } = goodRun(runner, 10);
    const rest = commands[toOutfit.length - 1] - toOutfit.at(-1);
    await playOnKeys(page, [rest, ...commands.slice(toOutfit.length), 900]);
    await expect(button(page, "Yeniden koş")).toBeInViewport({ ratio: 1 });
    await button(page, "Kodu kopyala").click();
    await expect(button(page, "Kopyalandı")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("KARGO-KIS");
    await button(page, "Giy").click();
    await expectAccessible(page);

    await button(page, "Paylaş").click();
    const picture = readFileSync(await downloadBy(page, "Görseli indir"));
    expect(describeRaster(picture)).toMatchObject({ width: 1080, height: 1350 });
    expect([...texts]).toEqual(
      expect.arrayContaining(["Çam Yeşili · 2.690 ₺", "10 engel aşıldı", "POYRAZ KIŞ KOŞUSU"]),
    );
    await button(page, "Arkadaşına meydan oku").click();
    const { url: challenge } = await page.evaluate(() => window.shared);
    const [address, code] = challenge.split("#/runner?race=");
    expect(address).toBe(POYRAZ.url);
    expect(recordingFromLink(code).seed).toBe("7");
    await button(page, "Görseli paylaş").click();
    expect(await page.evaluate(() => window.shared)).toEqual({
      type: "image/jpeg",
      text: expect.stringContaining(challenge),
    });

    await page.evaluate(() => {
      navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"));
    });
    await button(page, "Arkadaşına meydan oku").click();
    await expect(page.getByRole("alertdialog")).toContainText("paylaşıma izin vermedi");

    await page.goto(`${url}?again#/runner?race=${code}`);
    await expect(page.getByRole("heading", { name: "Hayaletle yarış" })).toBeVisible();
    await expect(tile(page, "Çam Yeşili")).toHaveAttribute("aria-pressed", "true");
    await expect(page.getByText("Tek koşuda 30 engel aş, kazan:")).toBeVisible();
    await button(page, "Ödüllerin (1)").click();
    await expect(page.getByRole("dialog").getByText("KARGO-KIS")).toBeVisible();
    expectOnlyTurkish(texts, textsOf(POYRAZ));
  });
});

test("long names and prizes at once leave the menu, the track and the main action in view", async ({
  page,
  hostCampaign,
}) => {
  const text = "Başka kampanyalarla birleştirilemeyen indirim ".repeat(2);
  const { url, runner } = await hostCampaign({
    ...CLASSIC,
    title: text.slice(0, 60),
    outfits: POYRAZ.outfits.map((outfit, index) => ({ ...outfit, unlockAt: index })),
    rewards: [1, 2, 9].map((cleared) => ({ cleared, text, code: `KOD${cleared}` })),
  });
  await holdFrames(page);
  await page.setViewportSize({ width: 960, height: 720 });
  await page.goto(`${url}#/runner?seed=7`);
  await expect(button(page, "Başla")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 360, height: 640 });
  await button(page, "Başla").click();
  await playOnKeys(page, goodRun(runner, 2).commands);
  await expect(page.locator(".campaign_news")).toBeInViewport({ ratio: 1 });
  await ticks(page, 900);
  await expect(button(page, "Yeniden koş")).toBeInViewport({ ratio: 1 });
});

test("a race with other tuning wins no reward and no outfit", async ({ page, hostCampaign }) => {
  const { url } = await hostCampaign({ ...CLASSIC, rewards: [{ cleared: 2, text: "Hediye" }] });
  const easy = goodRun(
    new Runner({ ...classicRunnerContent, powerUps: classicRunnerContent.powerUps.slice(0, 1) }),
    5,
  );
  await holdFrames(page);
  await page.goto(url + challengeOf(easy));
  await expect(page.getByText("ödüllere sayılmaz")).toBeVisible();
  await expect(page.getByText("Hediye")).toHaveCount(0);
  await playToTheEnd(page, easy.commands);
  await expect(page.getByText(/puan, 5 engel\./)).toBeVisible();
  await expect(page.getByText(/Kazandın!|Yeni kıyafet|Ödüllerin/)).toHaveCount(0);
});

test("options, replays, About and errors are Turkish too, and an English run replays in Turkish", async ({
  page,
  hostCampaign,
  write,
}) => {
  const { url } = await hostCampaign({
    hide: [],
    outfits: undefined,
    extras: ["double", "glide", "shield", "life"],
  });
  const texts = await watchTexts(page);
  await holdFrames(page);
  await page.addInitScript(() => localStorage.setItem("ogrefall:/:records", "{"));
  await page.goto(`${url}#/runner?daily`);
  await button(page, "Ayarlar").click();
  await page.getByRole("button", { name: "Koşu tuşu" }).click();
  await page.keyboard.press("ArrowUp");
  await expect(page.getByText("Yukarı ok tuşu zaten zıplatıyor.")).toBeVisible();
  await button(page, "Tamam").click();
  await button(page, "Başla").click();
  await playOnKeys(page, ["run", 5, "stop"]);
  await button(page, "Duraklat").click();
  await button(page, "Diğer").click();
  await button(page, "Bağlantıyı kopyala").click();
  await expect(page.getByText("Her şey bağlantının içinde")).toBeVisible();

  const released = readFileSync(inProject("test/fixtures/v1/runner.link"), "utf8").trim();
  const hash = released.slice(released.indexOf("#"));
  await page.goto(url + hash);
  await page.getByLabel("Konum").press("End");
  await advance(page, 100);
  expect((await linesOf(page, "Mesajlar")).join("\n")).toMatch(/^[\d.]+ puan kazandı \(x[\d.]+\)$/m);

  await page.goto(`${url}#/about`);
  await expect(button(page, "Kalıcı olarak sil")).toBeVisible();
  await page.goto(`${url}#/nowhere`);
  await expect(page.getByRole("alert")).toContainText("Adres yanlış");
  await page.goto(`${url}#/runner?race=1.abc`);
  await expect(page.getByRole("alert")).toContainText("Bu bağlantı eksik");
  await page.goto(url + recordingToLink({ ...recordingFromLink(hash), seed: "other" }));
  await expect(page.getByRole("alert")).toContainText("Bu kayıt burada oynatılamıyor");
  await page.locator("[type=file]").setInputFiles(write("kayıt.json", "{}"));
  await expect(page.getByRole("alert")).toContainText("kayıt.json bir oyun kaydı değil");
  expectOnlyTurkish(texts, [...textsOf(POYRAZ), "game-icons.net CC BY json Mn"]);
});

// Players and marketers keep data like this. Every release must open it whole: never write the fixture again.
test("saved rewards open, also when the brand has dropped them, and so does a saved draft", async ({
  page,
  hostCampaign,
}) => {
  const data = JSON.parse(readFileSync(inProject("test/fixtures/v2/campaign-saved-data.json"), "utf8"));
  await page.addInitScript((saved) => window === top && Object.assign(localStorage, saved), data);
  await holdFrames(page);
  const { url, runner } = await hostCampaign({ ...CLASSIC, rewards: [{ cleared: 1, text: "Çorap" }] });
  await page.goto(`${url}#/runner?seed=7`);
  await button(page, "Ödüllerin (1)").click();
  await expect(page.getByRole("dialog").getByText("KARGO-KIS")).toBeVisible();
  await button(page, "Tamam").click();
  await button(page, "Başla").click();
  await playOnKeys(page, goodRun(runner, 1).commands);
  await expect(page.locator(".campaign_news")).toHaveText("Kazandın! Çorap");

  await page.goto("#/studio");
  await expect(page.getByLabel("Title", { exact: true })).toHaveValue("Poyraz Bahar Koşusu");
  await button(page, "Undo").click();
  await expect(page.getByLabel("Title", { exact: true })).toHaveValue("Poyraz Kış Koşusu");
});
