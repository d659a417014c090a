// Weighs each choice that the party made in a battle against the others that it had.
import { Cast } from "../../games/battle/cast.js";
import { optionsAt } from "../../games/battle/offers.js";
import type { Battle } from "../../games/battle/rules.js";
import type { BattleCommand, BattleState } from "../../games/battle/state.js";
import { at } from "../../input/checks.js";
import { Session } from "../../recording/session.js";
import { type Option, pointsOf, type Review, reviewOf, type Verdict, weigh } from "../review.js";
import { type ChoiceOdds, noiseAt, type SampleSize, sampleChoices } from "./choice-odds.js";
import { PositionPlayer } from "./position-player.js";
import type { PlayedBattle } from "./turning-point.js";

/** A rough sample picks the finalists. Other dice then weigh them, so that none is ahead for having been lucky. */
const HEATS: SampleSize = { fights: 250, effort: 4_000_000, seed: "heats" };
const FINAL: SampleSize = { fights: 3000, effort: 12_000_000, seed: "final" };
const FINALISTS = 3;

/** Some tens of seconds. A battle that takes more gets no review. */
const MOST_EFFORT = 600_000_000;

interface Weighed {
  readonly verdict: Verdict;
  /** The chance if the turn had been left to auto-play. */
  readonly unchosen: number;
  readonly effort: number;
}

/** The choices so far, and the review once the battle is over and all are weighed. */
export interface BattleVerdicts {
  readonly verdicts: readonly Verdict[];
  readonly review?: Review;
}

function nameOf(command: BattleCommand): string {
  if (command === "turn") return "auto-play";
  return (command.action ?? "Attack") + (command.target === undefined ? "" : ` on ${command.target}`);
}

/** Reviews the battles of one set-up. It remembers each turn, so a battle can be reviewed as it is played. */
export class BattleReviewer {
  readonly #player: PositionPlayer;
  readonly #cast: Cast;
  readonly #known = new Map<string, Weighed>();

  constructor(
    private readonly game: Battle,
    private readonly setup: PlayedBattle["setup"],
  ) {
    this.#cast = new Cast(game, setup);
    this.#player = new PositionPlayer(game.inTodaysTerms(setup), game.content);
  }

  /** Pauses now and then. It gives up, with no verdicts, on a battle that is too long. */
  *review({ seed, commands }: Omit<PlayedBattle, "setup">): Generator<undefined, BattleVerdicts> {
    const session = new Session(this.game, this.setup, seed);
    const opening = session.state;
    const turns: Weighed[] = [];
    let effort = 0;
    for (const command of commands) {
      const offered = optionsAt(this.game, session.state, this.#cast);
      if (offered.length > 0) {
        const key = [seed, session.digest, nameOf(command)].join("/");
        const weighed = this.#known.get(key) ?? (yield* this.#weigh(session.state, command, offered));
        this.#known.set(key, weighed);
        turns.push(weighed);
        effort += weighed.effort;
        if (effort > MOST_EFFORT) return { verdicts: [] };
      }
      session.play(command);
    }
    const verdicts = turns.map(({ verdict }) => verdict);
    if (!session.isOver) return { verdicts };
    // The chance went from the opening's to the result. Whatever the choices did not do, the dice did.
    const start = at((yield* this.#sample(opening, ["turn"], FINAL)).shares, 0);
    const byChoices = turns.reduce((sum, { verdict, unchosen }) => sum + verdict.chosen.chance - unchosen, 0);
    const luck = Number(session.state.outcome === "party") - start - byChoices;
    const lead = `${pointsOf(byChoices)} ${byChoices < 0 ? "worse" : "better"}`;
    const change = Math.round(100 * byChoices) === 0 ? "just as well" : lead;
    const account = `Auto-play wins ${Math.round(100 * start)}% of the time. You played ${change}, and the dice did the rest.`;
    return { verdicts, review: { ...reviewOf(verdicts, luck), more: [["In all", account]] } };
  }

  *#weigh(
    state: BattleState,
    command: BattleCommand,
    offered: readonly BattleCommand[],
  ): Generator<undefined, Weighed> {
    const before = this.#player.effort;
    const others = offered.filter((other) => nameOf(other) !== nameOf(command));
    const heats = others.length > FINALISTS ? yield* this.#sample(state, others, HEATS) : undefined;
    const shareOf = (other: BattleCommand): number => heats?.shares[others.indexOf(other)] ?? 0;
    const finalists = others.toSorted((a, b) => shareOf(b) - shareOf(a)).slice(0, FINALISTS);
    const commands = [...new Set<BattleCommand>([command, ...finalists, "turn"])];
    const { shares, fights } = yield* this.#sample(state, commands, FINAL);
    const isExtra = (each: BattleCommand): boolean =>
      each !== "turn" && (this.#cast.actionOf(state.next ?? "", each.action)?.slot ?? "action") !== "action";
    const optionOf = (each: BattleCommand): Option => ({
      name: nameOf(each) + (isExtra(each) ? " and auto-play's main action" : ""),
      chance: at(shares, commands.indexOf(each)),
    });
    const battle = this.setup.next?.length ? ` of battle ${state.battle}` : "";
    return {
      verdict: {
        place: state.turnsPlayed,
        when: `${state.next}, round ${state.round}${battle}`,
        ...weigh(optionOf(command), finalists.map(optionOf), (chance) => noiseAt(chance, fights)),
      },
      unchosen: optionOf("turn").chance,
      effort: this.#player.effort - before,
    };
  }

  *#sample(
    state: BattleState,
    commands: readonly BattleCommand[],
    size: SampleSize,
  ): Generator<undefined, ChoiceOdds> {
    let last: ChoiceOdds | undefined;
    for (last of sampleChoices(this.#player, state, commands, size)) yield;
    return last as ChoiceOdds;
  }
}
