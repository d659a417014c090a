// Things in a fight's records that are allowed, but are probably not what their author meant.
import { parseDamage, typeKey } from "../../dice/notation.js";
import { isSlipFor, quote } from "../../input/text.js";
import { actionsOf, stepsOf } from "./action-checks.js";
import { withConditionRules } from "./conditions.js";
import type { ActionStep, Effect, Fighter, OnHit } from "./record.js";

/** A horde of different records could otherwise bury the answer. */
const MOST_NOTES = 20;
const MOST_TYPES_COMPARED = 200;

const RESPONSES = { resist: "resists", immune: "is immune to", vulnerable: "is vulnerable to" } as const;

/** The damage types that a fighter deals, and the names of the effects that it gives. */
function typesDealtBy(record: Fighter): string[] {
  const outcomes: OnHit[] = [record, ...stepsOf(record).flatMap((step) => [step, step.onHit ?? {}])];
  return outcomes.flatMap(({ damage, effect }) => [
    ...[damage, effect?.damage]
      .flatMap((dice) => (dice === undefined ? [] : parseDamage(String(dice))))
      .flatMap(({ parts }) => parts.flatMap(({ type }) => type || [])),
    ...(effect?.name === undefined ? [] : [typeKey(effect.name)]),
  ]);
}

function misspeltTypes(defenders: readonly Fighter[], attackers: readonly Fighter[]): string[] {
  if (!defenders.some(({ resist, immune, vulnerable }) => resist || immune || vulnerable)) return [];
  const dealt = new Set(attackers.flatMap(typesDealtBy));
  const compared = [...dealt].slice(0, MOST_TYPES_COMPARED);
  const notes: string[] = [];
  for (const record of defenders) {
    for (const field of ["resist", "immune", "vulnerable"] as const) {
      for (const type of record[field] ?? []) {
        const meant = dealt.has(typeKey(type))
          ? undefined
          : compared.find((each) => isSlipFor(typeKey(type), each));
        if (meant === undefined) continue;
        notes.push(
          `${record.name ?? "A fighter"} ${RESPONSES[field]} ${quote(type)}, which no enemy deals. Did you mean ${quote(meant)}?`,
        );
        if (notes.length === MOST_NOTES) return notes;
      }
    }
  }
  return notes;
}

function idleFields(record: Fighter): string[] {
  const { advantage, disadvantage, critOn, critChance, critMultiplier } = record;
  if (!(advantage || disadvantage || critOn || critChance || critMultiplier)) return [];
  const hasPlainAttack = record.damage !== undefined || record.maxDamage !== undefined;
  const attacks = [
    ...(hasPlainAttack ? [record] : []),
    ...stepsOf(record).filter(({ save, heal, on }) => !save && heal === undefined && !on),
  ];
  const notes: string[] = [];
  const note = (field: keyof Fighter, reason: string): void => {
    if (record[field]) notes.push(`${record.name ?? "A fighter"}'s ${field} does nothing: ${reason}.`);
  };
  if (attacks.every(({ attackBonus }) => attackBonus === undefined)) {
    for (const field of ["advantage", "disadvantage", "critOn"] as const)
      note(field, "it needs an attackBonus");
  } else if (attacks.every(({ attackBonus }) => attackBonus !== undefined)) {
    note("critChance", "with an attackBonus, critOn decides critical hits");
  }
  if (!critChance) note("critMultiplier", "it needs a critChance");
  return notes;
}

function changesAim(given: Effect | undefined): boolean {
  const { attackBonus, advantage, disadvantage } = withConditionRules(given ?? {});
  return Boolean(attackBonus || advantage || disadvantage);
}

/** An effect on a fighter's own aim that it has no roll for. */
function idleEffects(record: Fighter): string[] {
  const steps = stepsOf(record);
  if ([record, ...steps].some(({ attackBonus }) => attackBonus !== undefined)) return [];
  return actionsOf(record)
    .filter(({ on, effect }) => on === "self" && changesAim(effect))
    .map(
      ({ name }) =>
        `${record.name ?? "A fighter"}'s ${name} does nothing to its aim: that needs an attackBonus.`,
    );
}

/** Effects on the aim of those who have an accuracy, and so roll no d20. */
function wastedOn(targets: readonly Fighter[], givers: readonly Fighter[], isOwnSide: boolean): string[] {
  const target = targets.find(({ accuracy }) => accuracy !== undefined);
  const changes = ({ on, effect, onHit }: ActionStep): boolean =>
    (isOwnSide ? on === "allies" || on === "others" : on === undefined) &&
    [effect, onHit?.effect].some(changesAim);
  const actions = target ? givers.flatMap(actionsOf).filter(changes) : [];
  return actions.map(
    ({ name }) =>
      `${name} does nothing to the aim of ${target?.name ?? "a fighter"}, who has an accuracy and no attackBonus.`,
  );
}

const hasActions = ({ actions }: Fighter): boolean => actions !== undefined;

function aimNotes(party: readonly Fighter[], enemies: readonly Fighter[]): string[] {
  const sides = [party, enemies];
  return sides.flatMap((side) => [
    ...side.flatMap(idleEffects),
    ...sides.flatMap((givers) => wastedOn(side, givers, side === givers)),
  ]);
}

/** Notes on two sides' checked records: a damage type that looks misspelt, or a field that can have no effect. */
export function fightNotes(party: readonly Fighter[], enemies: readonly Fighter[]): string[] {
  const notes = [
    ...misspeltTypes(party, enemies),
    ...misspeltTypes(enemies, party),
    ...[...party, ...enemies].flatMap(idleFields),
    ...(party.some(hasActions) || enemies.some(hasActions) ? aimNotes(party, enemies) : []),
  ];
  return [...new Set(notes)].slice(0, MOST_NOTES);
}
