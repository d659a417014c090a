import { describe, expect, test } from "vitest";
import { Battle } from "../../src/games/battle/index.js";
import { reviewLines, reviewOf, weigh } from "../../src/odds/review.js";
import { BattleReviewer } from "../../src/odds/sampling/battle-review.js";
import { chanceOf } from "../../src/quest/chance.js";
import { prospectOf } from "../../src/quest/prospects.js";
import { reviewQuest } from "../../src/quest/review.js";
import { Quest } from "../../src/quest/rules.js";
import { Session } from "../../src/recording/session.js";
import { gambler, miser, oddsFollower, playQuest } from "../quest/players.js";

const option = (name, chance) => ({ name, chance });
const options = [option("Bless", 0.6), option("Mace", 0.59), option("Mend", 0.5), option("Wait", 0.1)];
const verdict = (index) => ({ place: 0, when: "Round 1", ...weigh(options[index], options, () => 0.02) });

test("a review tells the chance thrown away, the worst choice, the best one and the luck", () => {
  const review = reviewOf([verdict(1), verdict(2)], -0.3);
  expect(review.grade).toBe("B");
  expect(reviewLines(review)).toEqual([
    ["Choices", "You threw away 10 points, against the best choice each time."],
    ["Worst", "Round 1: Mend. Better by 10 points: Bless."],
    ["Best", "Round 1: Mace, 9 points better than Mend."],
    ["Dice", "They took 30 points. You were unlucky."],
  ]);
});

test("a game in which no choice made a difference has no grade", () => {
  const alike = { place: 0, when: "Round 1", ...weigh(options[1], options.slice(0, 2), () => 0.02) };
  expect(reviewOf([alike], 0)).toMatchObject({ grade: undefined, worst: undefined, thrownAway: 0 });
});

describe("of a battle", () => {
  const game = new Battle();
  const hero = { name: "Hero", health: 1, damage: 1 };
  const foe = (name, accuracy) => ({ name, health: 1, damage: 1, accuracy });

  function reviewed(enemies, first, seed) {
    const setup = { party: [hero], enemies, first: "party" };
    const session = new Session(game, setup, seed);
    session.play(first);
    while (!session.isOver) session.play("turn");
    const steps = new BattleReviewer(game, setup).review(session);
    let step = steps.next();
    while (!step.done) step = steps.next();
    return { ...step.value.review, isWon: session.state.outcome === "party" };
  }

  // The hero kills one, and must then survive one attack of the other.
  const unequal = [foe("Sharp", "80%"), foe("Blunt", "10%")];
  const about = (value) => expect.closeTo(value, 1.4);

  test.each([1, 2, 3, 4, 5, 6])(
    "the grade goes by the choice and the luck by the dice, with seed %i",
    (seed) => {
      const [right, wrong] = ["Sharp", "Blunt"].map((target) =>
        reviewed(unequal, { type: "act", target }, seed),
      );
      expect(right).toMatchObject({ grade: "A", thrownAway: 0, luck: about(right.isWon - 0.9) });
      expect(wrong).toMatchObject({ grade: "F", thrownAway: about(0.7), luck: about(wrong.isWon - 0.2) });
      expect(wrong.worst.other.name).toBe("Attack on Sharp");
    },
  );

  test("a turn that is left to auto-play counts as a choice", () => {
    expect(reviewed(unequal, "turn", 1).thrownAway).toEqual(about(0.35));
  });

  test("noise is not called a mistake", () => {
    const equal = [..."ABCDEF"].map((name) => foe(name, "5%"));
    for (const target of "ABCDEF") expect(reviewed(equal, { type: "act", target }, 1).worst).toBeUndefined();
  });

  test("a choice's chance to land is that of its attack, or of a failed save", () => {
    const caster = { ...hero, attackBonus: 4, actions: "Zap: 1d6, DC 15 dex; Mend: heal 1" };
    const enemies = [{ name: "Foe", damage: 1, armorClass: 15, saves: 2 }];
    const { state } = new Session(game, { party: [caster], enemies, first: "party" }, 1);
    const chanceOf = (action) => game.chanceToLand(state, { type: "act", action, target: "Foe" });
    expect([chanceOf(undefined), chanceOf("Zap")]).toEqual([expect.closeTo(0.5), expect.closeTo(0.6)]);
  });
});

describe("of a Quest", () => {
  const quest = new Quest();
  const reviewed = (seed, player) => reviewQuest(quest, seed, playQuest(seed, { quest, player }).commands);

  test("one who follows the odds throws away less than one who chooses at random", () => {
    const thrown = (player) => ["1", "2"].reduce((sum, seed) => sum + reviewed(seed, player).thrownAway, 0);
    expect(thrown(oddsFollower)).toBeLessThan(thrown(gambler) / 2);
  }, 30_000);

  test("gold that is hoarded is a mistake at the last camp alone", () => {
    const session = playQuest("1", { quest, player: miser });
    const { worst } = reviewQuest(quest, "1", session.commands);
    const atGate = session.state.journal.findLast(({ cause }) => cause.type === "duel");
    expect(worst).toMatchObject({
      when: "Camp 3",
      chosen: { name: "buying nothing", chance: chanceOf(prospectOf(quest, atGate)) },
    });
  }, 30_000);
});
