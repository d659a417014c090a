import type { VNode } from "preact";
import { withCommas } from "../../../../input/text.js";
import type { BattleStudy } from "../../../../odds/battle-study.js";
import { formatChance } from "../../../../odds/report/format.js";
import type { GroupOdds } from "../../../../odds/report/groups.js";
import type { BarChart } from "../../../kit/charts/bars.js";
import { Figure } from "../../../kit/charts/figure.js";
import type { WhatIfChances } from "../answer.js";
import css from "../lab.module.css";
import { methodText } from "../words.js";
import { healthDrawing } from "./health-chart.js";
import { differenceText } from "./sentence.js";

const amountText = (amount: number): string => withCommas(Math.round(amount));
const sideOf = ({ side }: GroupOdds): "first" | "second" => (side === "party" ? "first" : "second");

/** Enemies of one name are told apart by their battle. */
function nameIn({ groups }: BattleStudy, { name, group, count, side, battle }: GroupOdds): string {
  const recurs = groups.some((each) => each.group === group && each.side === side && each.battle !== battle);
  return recurs ? `${count > 1 ? name : group} (battle ${battle})` : name;
}

function fallsChart(study: BattleStudy): BarChart {
  const party = study.groups.filter(({ side }) => side === "party").toSorted((a, b) => b.falls - a.falls);
  const usesText = ({ uses }: GroupOdds): string =>
    uses.map(({ name, left, full }) => `${name} ${Number(left.toFixed(1))} of ${full}`).join(", ");
  return {
    bars: party.map(({ name, falls }) => ({
      name,
      share: falls,
      text: formatChance(falls, study),
      side: "first",
    })),
    footnote: "The chance of falling, even if only for a while",
    method: methodText(study),
    explanation: "Health and uses are averages. In a group, each figure is for one of its members.",
    headings: ["Fighter", "Falls", "Dies", "Health after a win", "Uses left"],
    rows: () =>
      party.map((each) => [
        each.name,
        formatChance(each.falls, study),
        formatChance(each.dies, study),
        each.healthLeft === null ? "–" : `${amountText(each.healthLeft)} of ${withCommas(each.fullHealth)}`,
        usesText(each) || "–",
      ]),
  };
}

function damageChart(study: BattleStudy): BarChart {
  const dealtBy = ({ dealt, count }: GroupOdds): number => dealt * count;
  const groups = study.groups.toSorted((a, b) => dealtBy(b) - dealtBy(a));
  const most = Math.max(1, ...groups.map(dealtBy));
  return {
    bars: groups.map((group) => ({
      name: nameIn(study, group),
      share: dealtBy(group) / most,
      text: amountText(dealtBy(group)),
      side: sideOf(group),
    })),
    footnote: "Damage dealt in an average fight",
    method: methodText(study),
    explanation:
      "Averages for a fight, with a group's members added up. Damage past a target's last health does not count.",
    headings: ["Fighter", "Side", "Deals", "Takes", "Heals"],
    rows: () =>
      groups.map((group) => [
        nameIn(study, group),
        group.side === "party" ? "Party" : "Enemies",
        ...[group.dealt, group.taken, group.healed].map((amount) => amountText(amount * group.count)),
      ]),
  };
}

function tacticsChart(study: BattleStudy, tactics: WhatIfChances): BarChart {
  const cases = Object.entries(tactics);
  return {
    bars: cases.map(([name, each]) => ({
      name,
      share: each.win,
      from: study.win,
      text: formatChance(each.win, each),
      side: each.win < study.win ? "second" : "first",
    })),
    footnote: `The party's chance, against ${formatChance(study.win, study)} now`,
    method: study.method === "exact" ? "Exact" : "Sampled",
    explanation: "The same battle with one thing changed. An attack on everyone stays as it is.",
    headings: ["If", "The party wins", "Difference", "Method"],
    rows: () =>
      cases.map(([name, each]) => [
        name,
        formatChance(each.win, each),
        differenceText({ fights: study.fights, chance: study.win }, { ...each, chance: each.win }),
        methodText(each),
      ]),
  };
}

interface ChartsProps {
  /** Or why there is none. */
  readonly study: BattleStudy | string;
  readonly tactics: WhatIfChances | undefined;
  readonly isBusy: boolean;
  readonly isTacticsBusy: boolean;
}

export function Charts({ study, tactics, isBusy, isTacticsBusy }: ChartsProps): VNode {
  const drawn = <Chart,>(draw: (known: BattleStudy) => Chart): Chart | string =>
    typeof study === "string" ? study : draw(study);
  return (
    <div class={`columns  ${css.charts}`}>
      <Figure title="Health over the rounds" drawing={drawn(healthDrawing)} isBusy={isBusy} />

      <Figure title="Who falls" drawing={drawn(fallsChart)} isBusy={isBusy} />

      <Figure title="Who does the damage" drawing={drawn(damageChart)} isBusy={isBusy} />

      <Figure
        title="The party's chance if"
        drawing={drawn((known) => (tactics ? tacticsChart(known, tactics) : "Working…"))}
        isBusy={isTacticsBusy}
      />
    </div>
  );
}
