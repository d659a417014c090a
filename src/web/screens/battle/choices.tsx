import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Cast } from "../../../games/battle/cast.js";
import type { Offer, OfferedTarget } from "../../../games/battle/offers.js";
import type { BattleCommand } from "../../../games/battle/state.js";
import { at } from "../../../input/checks.js";
import { counted, withCommas } from "../../../input/text.js";
import { briefChance } from "../../../odds/report/format.js";
import type { ChoiceOdds } from "../../../odds/sampling/choice-odds.js";
import { Button } from "../../kit/button.js";
import { classes } from "../../kit/classes.js";
import { Select } from "../../kit/field.js";
import type { BattleScene } from "../../stage/battle/scene.js";
import css from "./battle.module.css";
import { poolText, statusText } from "./fighter-list.js";
import { useSceneTargets } from "./scene-targets.js";

/** More actions than this are shown one pool at a time, such as the spells of one level. */
const MOST_UNGROUPED = 8;

interface ChoicesProps {
  readonly actor: string;
  readonly offers: readonly Offer[];
  readonly cast: Cast;
  /** All that `odds` is about, in its order. */
  readonly commands: readonly BattleCommand[];
  readonly odds: ChoiceOdds | undefined;
  readonly showsChances: boolean;
  /** The chance that a choice hits, or that its target fails the save. */
  readonly chanceToLand: (command: BattleCommand) => number | undefined;
  /** A line to stand under the choices. */
  readonly note: string;
  /** Further buttons, for the heading's row. */
  readonly children: ComponentChildren;
  readonly onChoose: (command: BattleCommand) => void;
  /** It marks the target that the pointer or the focus is on, and a press on a figure chooses it. */
  readonly scene: BattleScene;
}

interface ChanceProps {
  readonly text: string;
  readonly isBest: boolean;
}

/** The star is for a choice that is better than some other, so that it does not go by colour alone. */
function Chance({ text, isBest }: ChanceProps): VNode {
  return (
    <span class={classes("figures", css.choiceChance, isBest && css.best)}>
      {isBest && (
        <span role="img" aria-label="best">
          ★
        </span>
      )}
      {text}
    </span>
  );
}

function targetText({ fighter, alike }: OfferedTarget): string {
  if (!fighter) return "that it can reach";
  if (fighter.status !== "standing") return statusText(fighter);
  return `${withCommas(fighter.health)} / ${withCommas(fighter.fullHealth)}${alike > 0 ? `, +${withCommas(alike)} alike` : ""}`;
}

/** One turn's actions, and the targets of the one that is open. */
export function Choices(props: ChoicesProps): VNode {
  const { actor, offers, cast, commands, odds, showsChances, chanceToLand, note, onChoose, scene } = props;
  const [openName, setOpenName] = useState<string>();
  const open = offers.find(({ name }) => name === openName) ?? at(offers, 0);
  useSceneTargets(scene, open, onChoose);
  const onAim = (name: string | undefined): void => {
    scene.aimedAt = name;
  };
  const differ = odds?.choices.some(({ rank }) => rank > 0) === true;
  const bestOf = (options: readonly { command: BattleCommand }[]): ChanceProps => {
    const [best] = options
      .flatMap(({ command }) => odds?.choices[commands.indexOf(command)] ?? [])
      .sort((a, b) => a.rank - b.rank);
    return { text: best ? briefChance(best.chance, odds) : "…", isBest: differ && best?.rank === 0 };
  };
  const chanceOf = (options: readonly { command: BattleCommand }[]): VNode | false =>
    showsChances && <Chance {...bestOf(options)} />;
  const poolOf = ({ name }: Offer): string =>
    (offers.length > MOST_UNGROUPED && cast.actionOf(actor, name)?.pool) || "";
  const pools = [...new Set(offers.map(poolOf))].sort((a, b) => a.localeCompare(b, "en"));
  const inPool = (pool: string): Offer[] => offers.filter((offer) => poolOf(offer) === pool);
  const poolOption = (pool: string): [string, string] => {
    const { text, isBest } = bestOf(inPool(pool).flatMap(({ targets }) => targets));
    const title = pool ? `With ${poolText(pool)}` : "Basic actions";
    return [pool, showsChances ? `${title} · ${isBest ? "★" : ""}${text}` : title];
  };
  return (
    <div class={css.battleChoices} aria-busy={showsChances && !odds?.isComplete}>
      <h2 class="clipped">{actor}'s turn</h2>
      <div class="row">
        {props.children}
        <Button small onClick={() => onChoose("turn")}>
          Auto {chanceOf([{ command: "turn" }])}
        </Button>
      </div>
      <fieldset class={css.actionTabs} aria-label="Action">
        {pools.length > 1 && (
          <Select
            aria-label="Kind of action"
            value={poolOf(open)}
            options={pools.map(poolOption)}
            onChange={(pool) => setOpenName(inPool(pool)[0]?.name)}
          />
        )}
        {inPool(poolOf(open)).map(({ name, usesLeft, targets }) => (
          <Button key={name} aria-pressed={name === open.name} onClick={() => setOpenName(name)}>
            {name} {usesLeft !== undefined && <small class="remark">×{usesLeft}</small>} {chanceOf(targets)}
          </Button>
        ))}
      </fieldset>
      <p>
        {open.text}
        {open.isExtra && `. It comes on top of a main action, which ${actor} then picks`}
        {open.leftOut > 0 &&
          `. The weakest targets are offered, and ${counted(open.leftOut, "other")} left out`}
        .
      </p>
      <fieldset class={css.targets} aria-label={`Target of ${open.name}`} key={open.name}>
        {open.targets.map((target) => {
          const name = target.fighter?.name;
          const lands = chanceToLand(target.command);
          return (
            <Button
              key={name}
              onClick={() => onChoose(target.command)}
              onPointerEnter={() => onAim(name)}
              onPointerLeave={() => onAim(undefined)}
              onFocus={() => onAim(name)}
              onBlur={() => onAim(undefined)}
            >
              <b class="clipped">{name ?? "Everyone"}</b>{" "}
              <small class="remark clipped">{targetText(target)}</small>{" "}
              {lands !== undefined && (
                <small class={`remark clipped ${css.lands}`}>
                  {Math.round(100 * lands)}% to {open.isSave ? "fail its save" : "hit"}
                </small>
              )}{" "}
              {chanceOf([target])}
            </Button>
          );
        })}
      </fieldset>
      <p class={css.method}>{note}</p>
    </div>
  );
}
