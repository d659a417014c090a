// What fighters lost on import: beside an answer, and in the editor.

import type { VNode } from "preact";
import type { Fighter, NamedFighter } from "../../combat/fighter/fields.js";
import { lossesOf, lossText, lossTitle, mayDecide, type NamedLoss } from "../../combat/fighter/losses.js";
import { counted } from "../../input/text.js";
import { Button } from "../kit/button.js";
import { withField } from "./fields.js";
import css from "./losses.module.css";

const MOST_IN_HEADLINE = 4;
const MOST_LISTED = 100;

/** "Troll's Loathsome Limbs, Lich's Counterspell". */
export function lossTitles(losses: readonly NamedLoss[]): string {
  const titles = [...new Set(losses.map((loss) => `${loss.name}'s ${lossTitle(loss)}`))];
  const more = titles.length - MOST_IN_HEADLINE;
  return `${titles.slice(0, MOST_IN_HEADLINE).join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
}

function LossList({ losses }: { losses: readonly NamedLoss[] }): VNode {
  return (
    <ul class="bullets">
      {losses.slice(0, MOST_LISTED).map((loss) => (
        <li key={JSON.stringify(loss)}>
          <b>{loss.name}:</b> {lossText(loss)}
        </li>
      ))}
      {losses.length > MOST_LISTED && <li>The editor has the other {losses.length - MOST_LISTED}.</li>}
    </ul>
  );
}

/** The losses that may decide a fight are named in the open. The others are only counted, until they are unfolded. */
export function Losses({ fighters }: { fighters: readonly Fighter[] }): VNode {
  const losses = lossesOf(fighters);
  const deciding = losses.filter(mayDecide);
  const minor = losses.filter((loss) => loss.minor);
  return (
    <>
      {deciding.length > 0 && (
        <details class="caution">
          <summary class="clipped">
            <b>Not in these odds:</b> {lossTitles(deciding)}
          </summary>
          <LossList losses={deciding} />
        </details>
      )}
      {minor.length > 0 && (
        <details class="muted">
          <summary>{counted(minor.length, "small thing")} left out</summary>
          <LossList losses={minor} />
        </details>
      )}
    </>
  );
}

interface MendProps {
  readonly fighter: NamedFighter;
  readonly onChange: (fighter: NamedFighter) => void;
}

/** Each loss with the book's sentence beside what it was read as, and what was assumed in reading. */
export function LossesToMend({ fighter, onChange }: MendProps): VNode {
  const { losses = [], importNote } = fighter;
  const clear = (place: number): void =>
    onChange(withField(fighter, "losses", losses.length > 1 ? losses.toSpliced(place, 1) : undefined));
  return (
    <>
      {losses.map((loss, place) => (
        <details key={JSON.stringify(loss)} class={css.loss} open={mayDecide(loss)}>
          <summary>
            {mayDecide(loss) ? "May decide a fight" : "Small loss"}: {lossTitle(loss)}
          </summary>
          {loss.text && <blockquote>{loss.text}</blockquote>}
          <p>
            {loss.kept && `Read as: ${loss.kept}. `}Not kept: {loss.lost}.
          </p>
          <Button
            small
            aria-label={`Mark as mended: ${lossTitle(loss)}`}
            onClick={(event) => event.detail < 2 && clear(place)}
          >
            Mark as mended
          </Button>
        </details>
      ))}
      {importNote && <small class="muted">{importNote}</small>}
    </>
  );
}
