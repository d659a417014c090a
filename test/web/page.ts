// What one open page does with saved data, without its views. `tabs.test.ts` bundles this, and runs it once for each load.

import { NO_BATTLE_CONTENT } from "../../src/games/battle/content.js";
import { Battle } from "../../src/games/battle/rules.js";
import { Raid } from "../../src/games/raid/rules.js";
import { Runner } from "../../src/games/runner/rules.js";
import { Quest } from "../../src/quest/rules.js";
import { Session } from "../../src/recording/session.js";
import { deleteFighters, saveFighter } from "../../src/web/fighters/changes.js";
import { loadFighters, ownRoster } from "../../src/web/fighters/store.js";
import { BattleStore } from "../../src/web/screens/battle/store.js";
import { DuelStore } from "../../src/web/screens/duel/store.js";
import { saveEncounter } from "../../src/web/screens/lab/battle/saved-encounters.js";
import { LabState } from "../../src/web/screens/lab/state.js";
import { QuestStore } from "../../src/web/screens/quest/store.js";
import { RaidStore } from "../../src/web/screens/raid/store.js";
import { winRewards } from "../../src/web/screens/runner/campaign/rewards.js";
import { unfinishedRun } from "../../src/web/screens/runner/saved-runs.js";
import { drafts, typeInto } from "../../src/web/screens/studio/draft.js";
import { BOOKS } from "../../src/web/stage/runner/records.js";
import { RunGoals } from "../../src/web/stage/runner/run-goals.js";
import { GameShelf, shelfAt } from "../../src/web/state/game-shelf.js";
import { changeSettings } from "../../src/web/state/settings.js";

export { undoChange } from "../../src/web/fighters/changes.js";
export { backupText, prepareRestore } from "../../src/web/state/backup.js";
export { deleteFighters, loadFighters, ownRoster, saveFighter };

const NO_PARAMS = new URLSearchParams();
const WALL = { name: "Wall", health: 5000, damage: "1d2" };
const TWINS = { party: [WALL], enemies: [{ ...WALL, name: "Gate", count: 2 }], first: "party" };

/** A game's seed and commands as text, which any later state of the same game also begins with. */
const markOf = ({ seed, commands }) => `${seed}:${commands.map((each) => JSON.stringify(each)).join()},`;

/** A run's tick counts grow as it goes on, so each edit ends with a command that is none. */
const strides = (number) => ["run", 1 + (number % 3), "stop"];

/**
 * For each kind of saved thing, what opening its screen gives. `edit` makes a change that depends on its number, and
 * returns a mark that can be found in the saved data for as long as that work is kept.
 */
export const SCREENS = {
  duel() {
    const store = new DuelStore(NO_PARAMS, { first: WALL, second: { name: "Imp", health: 3, damage: 1 } });
    return {
      edit() {
        store.begin();
        store.skipToEnd();
        return markOf(store.session);
      },
    };
  },
  raid() {
    const store = new RaidStore(new Raid(), NO_PARAMS, { party: [WALL], boss: { ...WALL, name: "Gate" } });
    return {
      restart: () => store.restart(),
      edit(number) {
        store.play({ type: number % 2 ? "combat" : "bossAttack" });
        return markOf(store.session);
      },
    };
  },
  battle() {
    const shelf = new GameShelf("linked-battle", "twins");
    const store = new BattleStore(new Battle(NO_BATTLE_CONTENT), { shelf, setup: TWINS, seed: "1" });
    const playEnemies = () => {
      while (!store.timeline.isPlayersTurn) store.wait(100);
    };
    playEnemies();
    return {
      edit(number) {
        const choices = store.timeline.game.choices(store.session.state);
        store.choose(choices[number % choices.length]);
        const mark = markOf(store.session);
        playEnemies();
        return mark;
      },
    };
  },
  quest() {
    const store = new QuestStore(new Quest(), NO_PARAMS);
    return {
      edit(number) {
        for (const command of strides(number)) store.play(command);
        store.save();
        return markOf(store.session);
      },
    };
  },
  run() {
    const runner = new Runner();
    const shelf = shelfAt(runner, NO_PARAMS);
    const session = unfinishedRun(runner, shelf)?.session ?? new Session(runner, {}, "1");
    return {
      edit(number) {
        for (const command of strides(number)) session.play(command);
        shelf.save({ recording: session.recording() });
        return markOf(session);
      },
    };
  },
  records: () => ({
    edit(number) {
      BOOKS.classic.enter({ score: BigInt(number), cleared: 0 }, false);
      return `best ${number},`;
    },
  }),
  lab() {
    const lab = new LabState("battle", undefined);
    return {
      edit(number) {
        lab.change({ ...lab.fight, title: `Work ${number}.` });
        return `Work ${number}.`;
      },
    };
  },
  encounters: () => ({
    edit(number) {
      saveEncounter({ ...TWINS, title: `Work ${number}.` });
      return `Work ${number}.`;
    },
  }),
  settings: () => ({
    edit(number) {
      // A setting's later value replaces the earlier on purpose, so each edit has a setting of its own.
      changeSettings({ [`setting${number}`]: `Work ${number}.` });
      return `Work ${number}.`;
    },
  }),
  goals: () => ({
    edit(number) {
      const goals = [{ id: `Work ${number}.`, measure: "cleared", target: 1 }];
      Object.assign(new RunGoals(0, []), { goals }).follow([{ type: "cleared" }]);
      return `Work ${number}.`;
    },
  }),
  rewards: () => ({
    edit(number) {
      // A run wins all the easier rewards too, so only a shorter run could drop what a longer one has won.
      winRewards({ state: { cleared: 15 - number } });
      return `Reward ${15 - number}.`;
    },
  }),
  studio: () => ({
    edit(number) {
      // Each key typed into one box replaces the one before on purpose, so the text grows.
      typeInto(["title"], `${drafts.present.title ?? ""}Work ${number}.`);
      return `Work ${number}.`;
    },
  }),
  async roster() {
    await loadFighters();
    return {
      edit(number) {
        saveFighter({ name: `Work ${number}.`, damage: 1 });
        return `Work ${number}.`;
      },
    };
  },
};
