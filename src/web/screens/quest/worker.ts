import type { Review } from "../../../odds/review.js";
import { chanceOf } from "../../../quest/chance.js";
import type { Prospect } from "../../../quest/prospects.js";
import { reviewQuest } from "../../../quest/review.js";
import { Quest } from "../../../quest/rules.js";
import type { Recording } from "../../../recording/recording.js";
import { replay } from "../../../recording/replay.js";
import { serve } from "../../jobs/serve.js";

export const jobs = serve({
  chances: (prospects: readonly Prospect[]): number[] => prospects.map(chanceOf),
  review(recording: Recording): Review {
    const { game, session } = replay(recording, new Quest());
    return reviewQuest(game, session.seed, session.commands);
  },
});
