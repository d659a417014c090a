import { Runner } from "../../../games/runner/rules.js";
import { proveFair } from "../../../games/runner/solver/prove.js";
import type { Brand } from "../../../site/brand/brand.js";
import { brandedRunner } from "../../../site/config.js";
import { serve } from "../../jobs/serve.js";

export const jobs = serve({
  faultsOf: (brand: Brand): readonly string[] => proveFair(brandedRunner(new Runner(), brand)).faults,
});
