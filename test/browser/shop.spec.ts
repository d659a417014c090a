import { readFileSync } from "node:fs";
import { recordingFromLink, recordingToLink } from "../../dist/index.js";
import { embedSnippet } from "../../dist/site/embed.js";
import { ogrefall } from "../support/run-cli.js";
import { button, expect, expectAccessible } from "./app.js";
import { forgive, goodRun, htmlPage, inProject, POYRAZ, test } from "./campaigns.js";
import { advance, holdFrames, ticks } from "./frames.js";
import { playOnKeys } from "./running.js";

const CLASSIC = { extras: undefined };
const MAILED = { ...CLASSIC, rewards: [{ cleared: 2, text: "Atkı", mailed: true }] };

/** Clears so many obstacles of the course of seed 7, and then loses. */
async function play(page, runner, obstacles, frame = page) {
  await button(frame, "Başla").click();
  await playOnKeys(page, goodRun(runner, obstacles).commands, frame);
  await ticks(frame, 900);
  await advance(frame, 1000);
}

async function fillInSignUp(page) {
  await page.getByLabel("E-posta adresi").fill("ayse@posta.example");
  await page.getByRole("checkbox").check();
}

test("a mailed reward can be claimed on a later visit, with the whole run that won it, and only once", async ({
  page,
  hostCampaign,
  newMailService,
}) => {
  const mail = await newMailService([200, { success: "false" }]);
  const { url, runner } = await hostCampaign({ ...MAILED, signUp: { url: mail.url, emailField: "eposta" } });
  await holdFrames(page);
  await page.goto(`${url}#/runner?seed=7`);
  await play(page, runner, 3);
  await page.goto(`${url}?later`);
  await button(page, "Ödüllerin (1)").click();
  await button(page, "Kodu e-postayla al").click();
  await fillInSignUp(page);
  await expectAccessible(page);
  await button(page, "Gönder").click();
  await expect(page.getByRole("alert")).toContainText("Kayıt tamamlanamadı");
  await button(page, "Gönder").dblclick();
  await expect(page.getByText("Teşekkürler, kaydın alındı. Kod e-postayla gelecek.")).toBeVisible();
  expect(mail.posts).toHaveLength(2);
  expect(mail.posts[1]).toMatchObject({ eposta: "ayse@posta.example", reward: "Atkı", cleared: "3" });
  const verified = ogrefall("replay", mail.posts[1].run, "--verify", "--json");
  expect(JSON.parse(verified.stdout)).toMatchObject({ seed: "7", cleared: 3, score: mail.posts[1].score });
  await page.reload();
  await button(page, "Ödüllerin (1)").click();
  await expect(page.getByRole("dialog")).toContainText("Kod e-postayla gelecek.");
  await expect(button(page, "Kodu e-postayla al")).toHaveCount(0);
});

test("Mailchimp is sent a plain form, and answers in a new tab", async ({
  page,
  context,
  hostCampaign,
  newMailService,
}) => {
  const mail = await newMailService();
  const signUp = { url: `${mail.url}subscribe/post?u=1&amp;id=2` };
  const { url, runner } = await hostCampaign({ ...MAILED, signUp });
  await holdFrames(page);
  await page.goto(`${url}#/runner?seed=7`);
  await play(page, runner, 2);
  await button(page, "Kaydol").click();
  await fillInSignUp(page);
  const [tab] = await Promise.all([context.waitForEvent("page"), button(page, "Gönder").click()]);
  await expect(tab.getByText("Almost finished")).toBeVisible();
  await expect(page.getByText("Kaydını açılan sekmede tamamla.")).toBeVisible();
  expect(mail.posts).toMatchObject([
    { path: "/subscribe/post?u=1&id=2", EMAIL: "ayse@posta.example", REWARD: "Atkı" },
  ]);
});

test("before its start a campaign plays, wins nothing and asks for nothing", async ({
  page,
  hostCampaign,
}) => {
  const { url, runner } = await hostCampaign({ ...MAILED, starts: "2999-06-15T12:00Z" });
  await holdFrames(page);
  await page.goto(`${url}#/runner?seed=7`);
  await play(page, runner, 2);
  await expect(page.getByText(/Kampanya 1\d Haziran 2999 .* başlıyor/)).toBeVisible();
  await expect(page.getByText(/Atkı|Kaydol|Ödüllerin/)).toHaveCount(0);
});

test("inside a site builder's own frame, the page's script gets events and passes a challenge on", async ({
  page,
  hostCampaign,
  newHost,
  troubles,
}) => {
  const [shop, builder] = [await newHost(), await newHost()];
  const { url, runner } = await hostCampaign({ ...CLASSIC, url: shop.url });
  const snippet = embedSnippet({ ...POYRAZ, hostedAt: url });
  builder.files.set("index.html", htmlPage(snippet));
  const frame = `<iframe src="${builder.url}" width="1000" height="700"></iframe>`;
  shop.files.set("index.html", htmlPage(snippet.slice(snippet.indexOf("<script>")) + frame));
  const ghost = goodRun(runner, 3);
  await holdFrames(page);
  await page.goto(shop.url + recordingToLink(ghost.recording()).replace("#/watch/", "#/runner?race="));
  const game = page.frameLocator("iframe").frameLocator("iframe");
  const target = game.getByText(`Geçilecek puan: ${ghost.state.score}`);
  await expect(target).toBeVisible();
  await button(game, "Başla").click();
  await expect(target).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => window.dataLayer.map(({ event }) => event)))
    .toEqual(["game_ready", "game_start"]);
  forgive(troubles);
});

test("a pause offers what the run has won, and next season's extras keep the records", async ({
  page,
  hostCampaign,
}) => {
  const { url, runner, files } = await hostCampaign(CLASSIC);
  await holdFrames(page);
  await page.goto(`${url}#/runner?seed=7`);
  await button(page, "Başla").click();
  const run = goodRun(runner, 10);
  await playOnKeys(page, run.commands);
  await button(page, "Duraklat").click();
  await expect(page.getByText("KARGO-KIS")).toBeVisible();
  await button(page, "Giy").click();
  await expect(button(page, "Üzerinde")).toBeVisible();
  await button(page, "Çık").click();

  for (const [path, bytes] of (await hostCampaign({ extras: ["glide"] })).files) files.set(path, bytes);
  await page.reload();
  await expect(page.getByText(`En yüksek puan ${run.state.score}`)).toBeVisible();
  await expect(page.getByText("Sarı kuşak")).toBeVisible();
});

for (const [width, height] of [
  [375, 667],
  [390, 844],
  [844, 390],
]) {
  test.describe(`framed on a phone of ${width} by ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("the cards fit, and the label keeps clear of the runner and the track", async ({
      page,
      hostCampaign,
      newHost,
      troubles,
    }) => {
      const { url, runner } = await hostCampaign(CLASSIC);
      const shop = await newHost(
        new Map([["index.html", htmlPage(embedSnippet({ ...POYRAZ, hostedAt: url }))]]),
      );
      await holdFrames(page);
      await page.addInitScript(() => {
        // The ground is the one rectangle that starts left of the view and is 4 high.
        const { fillRect } = CanvasRenderingContext2D.prototype;
        CanvasRenderingContext2D.prototype.fillRect = function (x, y, wide, high) {
          const scale = (this.getTransform().d * this.canvas.clientHeight) / this.canvas.height;
          if (x === -20 && high === 4)
            window.track = { ground: this.canvas.getBoundingClientRect().top + y * scale, scale };
          fillRect.call(this, x, y, wide, high);
        };
      });
      await page.goto(`${shop.url}#/runner?seed=7`);
      await expect(page.frameLocator("iframe").getByText("Nar Kırmızısı")).toBeVisible();
      const game = page.frames()[1];
      const overflow = () => game.locator(".overlay").evaluate((box) => box.scrollHeight - box.clientHeight);
      /** The elements that cover the track up to a runner's height, within so many pixels of the left edge. */
      const covering = (selector, reach) =>
        game.locator(selector).evaluateAll((elements, right) => {
          const { ground, scale } = window.track;
          const boxes = elements.map((element) => element.getBoundingClientRect());
          return boxes.filter(
            (box) => box.bottom > ground - 75 * scale && box.top < ground && box.left < right,
          );
        }, reach);
      await advance(game, 20);
      expect([await overflow(), await covering(".card > *", width / 5)]).toEqual([0, []]);

      await button(game, "Başla").click();
      await playOnKeys(page, goodRun(runner, 10).commands, game);
      await expect(game.locator(".campaign_live img")).toBeInViewport({ ratio: 1 });
      expect(await covering(".campaign_live", width)).toEqual([]);
      await ticks(game, 900);
      await expect(button(game, "Paylaş")).toBeInViewport({ ratio: 1 });
      expect(await overflow()).toBe(0);
      forgive(troubles);
    });
  });
}

// Players and marketers keep data like this. Every release must open it whole: never write the fixtures again.
test("a saved mailed reward, a tab's result and a list of drafts open", async ({ page, hostCampaign }) => {
  const saved = JSON.parse(readFileSync(inProject("test/fixtures/v3/campaign/saved-data.json"), "utf8"));
  await page.addInitScript(({ local, session }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, saved);
  await holdFrames(page);
  const { url } = await hostCampaign(MAILED);
  await page.goto(`${url}#/runner?seed=7`);
  await expect(page.getByText(/puan, 2 engel\./)).toBeVisible();
  await button(page, "Kodu e-postayla al").click();
  expect(recordingFromLink(await page.locator("[name=run]").inputValue()).seed).toBe("7");

  await page.goto("#/studio");
  await expect(page.getByText(/Your earlier draft/)).toHaveText([/Bahar/, /Poyraz Kış Koşusu/]);
  await button(page, "Switch to it").last().click();
  await expect(page.getByLabel("Where sign-ups go")).toHaveValue(POYRAZ.signUp.url);
});
