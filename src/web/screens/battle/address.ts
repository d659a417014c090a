// What `#/battle` and the rest of its address ask for.

import { type Encounter, stockEncounters } from "../../../games/battle/encounters.js";
import type { BattleSetup } from "../../../games/battle/setup.js";
import { InputError } from "../../../input/errors.js";
import { quote, suggestion } from "../../../input/text.js";
import { runJob } from "../../jobs/client.js";
import { route, type ScreenProps } from "../../kit/router.js";
import { GameShelf } from "../../state/game-shelf.js";
import { linkedSetup } from "../../state/linked-setup.js";
import { dateOf, seedFor } from "../../state/seeds.js";
import { battleWorker } from "./odds.js";
import { progress } from "./progress.js";
import type { Arrival } from "./store.js";

/** Without an id, it is the one that was last played. A seed must mean the same battle to everyone, and so the first. */
function encounterAt(id: string, isSeeded: boolean): Encounter {
  const wanted = id || (isSeeded ? "" : progress.current.peek().last);
  const found = stockEncounters.find((encounter) => encounter.id === wanted);
  if (found || id === "") return found ?? stockEncounters[0];
  const ids = [...stockEncounters.map((encounter) => encounter.id), "daily"];
  throw new InputError(`There is no battle ${quote(id)}.${suggestion(id, ids)}`);
}

async function dailyAt(params: URLSearchParams): Promise<Arrival> {
  const seed = seedFor(new URLSearchParams({ daily: params.get("daily") ?? "" }));
  const date = dateOf(seed) as string;
  const shelf = new GameShelf("daily-battle", date);
  const saved = shelf.resume(({ recording }) => recording?.setup as BattleSetup | undefined);
  const setup = saved ?? (await runJob(battleWorker, "daily", date));
  const hint = `${date}, the same for everyone. Auto-play wins about half the time. Your first result counts.`;
  const encounter = { id: "daily", title: "Daily Battle", hint, setup };
  return { encounter, date, shelf, setup, seed, isWatch: false, isReturn: false };
}

/** The battle that an address names, where it is saved, and how it starts. */
export async function readAddress({ params, rest }: ScreenProps): Promise<Arrival> {
  if (/^daily\/?$/.test(rest)) return dailyAt(params);
  const earlierSeed: string | undefined = history.state?.battleSeed;
  const isSeeded = params.has("seed") || params.has("daily");
  const seed = (isSeeded ? undefined : earlierSeed) ?? seedFor(params);
  const encounter = params.has("setup") ? undefined : encounterAt(rest.replace(/\/$/, ""), isSeeded);
  const address = [params.get("setup") ?? "", isSeeded ? `&seed=${seed}` : ""].join("");
  // The entry in the browser's history names its battle and its dice, so a reload or Back shows the same
  // battle even before anything is saved.
  const query = params.toString();
  const isStillHere = route.peek().params === params;
  if (isStillHere)
    history.replaceState(
      { battleSeed: seed },
      "",
      encounter && `#/battle/${encounter.id}${query && `?${query}`}`,
    );
  const setup = encounter?.setup ?? ((await linkedSetup<BattleSetup>(params)) as BattleSetup);
  // Each stock battle has a key of its own, so that no link can push it out.
  const key = encounter ? `${address && "seeded-"}battle-${encounter.id}` : "linked-battle";
  const isWatch = params.get("watch") === "1";
  return {
    encounter,
    date: undefined,
    shelf: new GameShelf(key, address),
    setup,
    seed,
    isWatch,
    isReturn: earlierSeed !== undefined,
  };
}
