import { oddsFromHere } from "../../../odds/duel-under-way.js";
import { serve } from "../../jobs/serve.js";

export const jobs = serve({ oddsFromHere });
