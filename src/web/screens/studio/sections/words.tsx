import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../../input/text.js";
import { catalogueOf, placeholdersIn } from "../../../../site/words/catalogue.js";
import { ENGLISH, type WordKey } from "../../../../site/words/english.js";
import type { Wording } from "../../../../site/words/wording.js";
import { searchKey } from "../../../fighters/search.js";
import { Check, Filter } from "../../../kit/field.js";
import { drafts, typeInto } from "../draft.js";
import { DraftField, Section } from "../fields.js";
import { review } from "../review.js";
import css from "../studio.module.css";

type Forms = Partial<Record<Intl.LDMLPluralRule, string>>;

const formsOf = (wording: Wording | undefined): Forms =>
  typeof wording === "string" ? { other: wording } : (wording ?? {});

/** One text, with a box for each plural form if the language needs them. */
function WordField({ name, stock, language }: { name: WordKey; stock: Wording; language: string }): VNode {
  const path = ["words", name];
  const own = formsOf(drafts.present.words?.[name]);
  const placeholders = placeholdersIn(ENGLISH[name]);
  const categories = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const isPlural =
    typeof stock !== "string" ||
    Object.keys(own).some((form) => form !== "other") ||
    (placeholders.includes("count") && !/^(en|tr)\b/.test(language));
  const write = (form: Intl.LDMLPluralRule, text: string): void => {
    const written = Object.entries({ ...own, [form]: text }).filter(([, value]) => value !== "");
    const isPlain = written.every(([other]) => other === "other");
    typeInto(path, isPlain ? written[0]?.[1] : Object.fromEntries(written));
  };
  const help = placeholders.length > 0 && `Can hold ${placeholders.map((each) => `{${each}}`).join(" ")}`;
  return (
    <DraftField path={path} label={name} help={help}>
      {(control) =>
        (isPlural ? categories : (["other"] as const)).map((form) => (
          <div key={form} class={css.plural}>
            {isPlural && <span aria-hidden="true">{form}</span>}
            <input
              {...control}
              id={form === "other" ? control.id : undefined}
              aria-label={isPlural ? `${name}, ${form}` : undefined}
              lang={language}
              value={own[form] ?? ""}
              placeholder={formsOf(stock)[form] ?? formsOf(stock).other}
              onInput={({ currentTarget }) => write(form, currentTarget.value)}
            />
          </div>
        ))
      }
    </DraftField>
  );
}

export function WordsSection(): VNode {
  const [search, setSearch] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const { language, words: stock } = catalogueOf({ language: review.value.shown.language });
  const own = drafts.present.words ?? {};
  // A text that is emptied stays listed, or its box would vanish from under the cursor.
  const [touched] = useState(() => new Set<string>());
  for (const name of Object.keys(own)) touched.add(name);

  const wanted = searchKey(search.trim());
  const names = (Object.keys(ENGLISH) as WordKey[]).filter((name) =>
    wanted === ""
      ? showsAll || touched.has(name)
      : searchKey(JSON.stringify([name, stock[name], ENGLISH[name], own[name]])).includes(wanted),
  );
  return (
    <Section title="Words">
      <p class="muted">Reword anything that a player sees. An empty box keeps the built-in text.</p>
      <div class="row">
        <Filter label="Find a text" value={search} onInput={setSearch} />
        <Check checked={showsAll} onChange={setShowsAll}>
          List all {counted(Object.keys(ENGLISH).length, "text")}
        </Check>
      </div>
      {wanted !== "" && names.length === 0 && <p role="status">No text has “{search}” in it.</p>}
      {names.map((name) => (
        <WordField key={name} name={name} stock={stock[name]} language={language} />
      ))}
    </Section>
  );
}
