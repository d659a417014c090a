import { InputError } from "../../../input/errors.js";
import type { Brand } from "../../../site/brand/brand.js";
import { brandText, parseBrand } from "../../../site/brand/file.js";
import { buildSite, loadCampaign } from "../../../site/build.js";
import { TEMPLATE_LISTING } from "../../../site/config.js";
import type { SiteFiles } from "../../../site/files.js";
import { zipSite } from "../../../site/zip.js";
import { runJob, type Spawn } from "../../jobs/client.js";
import { site } from "../../kit/site.js";
import type { jobs } from "./fairness-worker.js";
import { drawLinkPicture } from "./link-picture.js";
import { pictures } from "./picture-store.js";

const DRAWN = "drawn.jpg";

async function fetchBytes(path: string): Promise<Uint8Array> {
  const response = await fetch(site.template + path).catch(() => undefined);
  if (!response?.ok)
    throw new InputError(
      `The game's file ${path} could not be fetched. Reload, and try again: your draft is kept.`,
    );
  return new Uint8Array(await response.arrayBuffer());
}

/** The runner as it was built, with no brand in it yet. */
async function fetchTemplate(): Promise<SiteFiles> {
  const paths: string[] = await new Response((await fetchBytes(TEMPLATE_LISTING)) as BodyInit).json();
  return new Map(await Promise.all(paths.map(async (path) => [path, await fetchBytes(path)] as const)));
}

const fairnessWorker: Spawn<typeof jobs> = () =>
  new Worker(new URL("./fairness-worker.ts", import.meta.url), { type: "module" });

/** The proof that `export` runs. It takes seconds, so a worker does it. */
async function refuseUnfair(brand: Brand): Promise<void> {
  if (!brand.powerUps?.length) return;
  const faults = await runJob(fairnessWorker, "faultsOf", brand);
  if (faults.length > 0)
    throw new InputError(["With these multipliers the course would not be fair.", ...faults].join("\n"));
}

/**
 * A campaign's site as a zip, by the same steps as `ogrefall export --only runner`.
 * `shown` is the brand with its pictures as addresses.
 */
export async function makeZip(brand: Brand, shown: Brand): Promise<Uint8Array> {
  const [template] = await Promise.all([fetchTemplate(), refuseUnfair(brand)]);
  // Reading it as a file puts the fields in the order that `export` will, so that both write the same bytes.
  const written = parseBrand(brandText({ ...brand, picture: brand.picture ?? DRAWN }), "The campaign");
  const campaign = await loadCampaign(written, "The campaign", async (file) =>
    file === DRAWN ? drawLinkPicture(shown) : (pictures.peek().get(file) ?? new Uint8Array()),
  );
  return zipSite(buildSite(template, { campaign }));
}
