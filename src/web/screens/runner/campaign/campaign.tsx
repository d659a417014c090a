// All that a brand adds to the runner's screen. A site without a brand never fetches it.

import type { ComponentChildren, VNode } from "preact";
import { site } from "../../../kit/site.js";
import { say } from "../../../kit/words.js";
import { BOOKS } from "../../../stage/runner/records.js";
import type { SoloRun } from "../solo-run.js";
import css from "./campaign.module.css";
import { Collection, NewOutfit } from "./collection.js";
import { tellHostPage } from "./host-page.js";
import { unlockedBy } from "./progress.js";
import { RewardStatus, SignUpButton, Voucher } from "./reward-list.js";
import { reportOf, rewardsFor } from "./rewards.js";
import { ShareButton } from "./share-button.js";
import { ShopLink } from "./shop-link.js";

export { LivePrize } from "./live-prizes.js";
export { begin, end, follow } from "./progress.js";

// A brand has one way to play, so a season that adds or drops its extras keeps the records of the one before.
if (site.brand) {
  BOOKS.season.takeOver(BOOKS.classic);
  BOOKS.classic.takeOver(BOOKS.season);
}

let isReady = false;

/** Called whenever the runner's screen opens. */
export function ready(): void {
  if (!isReady) tellHostPage({ type: "ready" });
  isReady = true;
}

/** The top of the start card: its heading, the collection and the rewards. */
export function Offer({ run, children }: { run: SoloRun; children: ComponentChildren }): VNode {
  return (
    <div class={`${css.offer} ${css.opening}`}>
      {children}
      {site.brand?.outfits && <Collection />}
      <RewardStatus run={run} />
    </div>
  );
}

/** In a pause and on the result card: the best outfit that the run unlocked, the best reward that it reached, and the next one. */
export function Prizes({ run }: { run: SoloRun }): VNode {
  const outfit = unlockedBy(run).at(-1);
  const reached = run.counts ? rewardsFor(run.state.cleared) : [];
  // One that must be mailed is no use at once, so the best that is stands beside it.
  const shown = reached.filter(
    (each) => each === reached[0] || each === reached.find(({ mailed }) => !mailed),
  );
  return (
    <div class={css.offer}>
      {shown.map((reward) => (
        <Voucher key={reward.text} reward={reward} />
      ))}
      {outfit && <NewOutfit outfit={outfit} />}
      <RewardStatus run={run} shown={shown.length} />
    </div>
  );
}

/** Under the result's main action: the sign-up, the brand's own link, and sharing, which the stock app keeps behind More. */
export function Invitations({ run }: { run: SoloRun }): VNode {
  const link = site.brand?.link;
  return (
    <>
      {run.counts && <SignUpButton report={() => reportOf(run.session)} label={say("signUp.open")} />}
      {link && (
        <ShopLink class="button small quiet inviting" target="link" {...link}>
          {link.label}
        </ShopLink>
      )}
      <ShareButton run={run} class="small quiet" />
    </>
  );
}
