import type { VNode } from "preact";
import type { Cast, CastEntry, Unit } from "../../../games/battle/cast.js";
import type { BattleSide, FighterStatus } from "../../../games/battle/state.js";
import { at } from "../../../input/checks.js";
import { counted, nameList, withCommas } from "../../../input/text.js";
import { HealthBar } from "../../kit/meter.js";
import css from "./battle.module.css";

/** A longer side is listed by its entries. */
const MOST_ROWS = 10;

function effectTexts({ members }: Unit): string[] {
  const effects = members.flatMap((member) => member.effects);
  if (members.length === 1) {
    const { isConcentrating, tempHealth } = at(members, 0);
    return [
      ...effects.map(({ name, turns }) => (turns ? `${name}, ${counted(turns, "turn")}` : name)),
      ...(tempHealth > 0 ? [`${tempHealth} temporary health`] : []),
      ...(isConcentrating ? ["concentrating"] : []),
    ];
  }
  const names = effects.map(({ name }) => name);
  return [...new Set(names)].map((name) => `${name} on ${names.filter((each) => each === name).length}`);
}

/** How one who does not stand is. */
export function statusText({ status, deathSaves }: FighterStatus): string {
  return deathSaves ? `dying: ${deathSaves.successes} passed, ${deathSaves.failures} failed` : status;
}

export const poolText = (pool: string): string => (/^level \d$/.test(pool) ? `${pool} slots` : pool);

type Uses = FighterStatus["actions"][number];

/** What a fighter has left, with the actions that share a pool as one. */
function usesOf({ name, actions }: FighterStatus, cast: Cast): Uses[] {
  const pooled = actions.map((action) => {
    const pool = cast.actionOf(name, action.name)?.pool;
    return pool ? { ...action, name: poolText(pool) } : action;
  });
  return [...new Map(pooled.map((uses) => [uses.name, uses])).values()];
}

function usesText({ name, usesLeft, isReady }: Uses): string {
  if (!isReady && usesLeft !== 0) return `${name} recharging`;
  return usesLeft === undefined ? `${name} ready` : `${name} ×${usesLeft}`;
}

/** What a player needs to know of a fighter before aiming at it. */
function traitTexts({
  record: { immune, resist, vulnerable, regeneration, regenerationStoppedBy, fleesBelow },
}: CastEntry): string[] {
  const lists = Object.entries({ "immune to": immune, resists: resist, "weak to": vulnerable });
  const traits = lists.flatMap(([verb, types]) => (types?.length ? `${verb} ${types.join(", ")}` : []));
  if (fleesBelow) traits.push(`flees at ${fleesBelow} health`);
  const unless = regenerationStoppedBy?.length
    ? `, unless hurt by ${nameList(regenerationStoppedBy, "or")}`
    : "";
  return regeneration ? [...traits, `regains ${regeneration} a turn${unless}`] : traits;
}

function Row({
  unit,
  cast,
  next,
  showsTraits,
}: FighterListProps & { unit: Unit; showsTraits: boolean }): VNode {
  const { name, members, entry } = unit;
  const health = members.reduce((sum, member) => sum + member.health, 0);
  const full = members.reduce((sum, member) => sum + member.fullHealth, 0);
  const standing = members.filter(({ status }) => status === "standing").length;
  const isHorde = members.length > 1;
  const figures = isHorde
    ? `${withCommas(standing)} of ${withCommas(members.length)} stand`
    : `${withCommas(health)} / ${withCommas(full)}`;
  return (
    <li
      class={standing === 0 ? css.fallen : undefined}
      aria-current={members.some((member) => member.name === next) || undefined}
    >
      <b>{name}</b>
      <HealthBar health={health} most={full} />
      <span class="figures">{standing > 0 ? figures : isHorde ? "beaten" : statusText(at(members, 0))}</span>
      {standing > 0 && (
        <p>
          {effectTexts(unit).map((text) => (
            <mark key={text}>{text}</mark>
          ))}
          {!isHorde &&
            usesOf(at(members, 0), cast).map((action) => (
              <span key={action.name} class={action.usesLeft === 0 ? css.spent : undefined}>
                {usesText(action)}
              </span>
            ))}
          {showsTraits && traitTexts(entry).map((text) => <i key={text}>{text}</i>)}
        </p>
      )}
    </li>
  );
}

interface FighterListProps {
  readonly cast: Cast;
  readonly fighters: readonly FighterStatus[];
  readonly next: string | undefined;
}

/** Both sides with their health, effects and uses left. */
export function FighterList({ cast, fighters, next }: FighterListProps): VNode {
  const listOf = (side: BattleSide, title: string): VNode => {
    const units = cast.units(fighters, side, MOST_ROWS);
    const standing = units.filter(({ members }) => members.some(({ status }) => status === "standing"));
    const isFirstOfEntry = (unit: Unit): boolean =>
      standing.find(({ entry }) => entry === unit.entry) === unit;
    return (
      <>
        <h2>{title}</h2>
        <ul aria-label={title}>
          {units.map((unit) => (
            <Row key={unit.name} {...{ unit, cast, fighters, next }} showsTraits={isFirstOfEntry(unit)} />
          ))}
        </ul>
      </>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class={`panel ${css.battleFighters}`} aria-label="Fighters" tabIndex={0}>
      {listOf("party", "Party")}
      {listOf("enemies", "Enemies")}
    </section>
  );
}
