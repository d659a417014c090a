import { edition } from "app:edition";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../kit/button.js";
import { download } from "../../kit/download.js";
import { site, siteTitle } from "../../kit/site.js";
import { say, sayWith } from "../../kit/words.js";
import { type SetAside, setAsideData } from "../../state/store.js";
import { BackupPanel } from "./backup-panel.js";

function SetAsideRow({
  data,
  number,
  onChange,
}: {
  data: SetAside;
  number: number;
  onChange: () => void;
}): VNode {
  const restore = (): void => {
    data.restore();
    location.reload();
  };
  const discard = (): void => {
    data.discard();
    onChange();
  };
  return (
    <li class="row">
      <b>{say("about.setAsideName", { number, name: data.name })}</b>
      <Button small onClick={() => download(`${data.name}.json`, data.text)}>
        {say("share.download")}
      </Button>
      <Button small onClick={restore}>
        {say("about.restore")}
      </Button>
      <Button small onClick={discard}>
        {say("about.delete")}
      </Button>
    </li>
  );
}

function AboutScreen(): VNode {
  const signUp = site.brand?.signUp;
  const [kept, setKept] = useState(setAsideData);
  return (
    <article class="page">
      <h1>{say("about.title", { title: siteTitle })}</h1>
      {edition.about}
      <h2>{say("about.data")}</h2>
      <p>
        {say("about.privacy")} {signUp && `${say("signUp.about", { host: new URL(signUp.url).hostname })} `}
        {site.brand?.notify && say("about.hostPage")}{" "}
        {say("serviceWorker" in navigator ? "about.offline" : "about.online")}
      </p>
      <p>{say("about.safari")}</p>
      <BackupPanel />
      {kept.length > 0 && (
        <>
          <p>{say("about.setAside")}</p>
          <ul class="stack">
            {kept.map((data, index) => (
              <SetAsideRow
                key={data.name + data.text}
                data={data}
                number={index + 1}
                onChange={() => setKept(setAsideData())}
              />
            ))}
          </ul>
        </>
      )}
      <h2>{say("about.credits")}</h2>
      <ul class="bullets">
        <li>{say("about.madeWith")}</li>
        <li>
          {sayWith("about.icons", {
            site: <a href="https://game-icons.net">game-icons.net</a>,
            licence: <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>,
          })}
        </li>
        <li>{say("about.font")}</li>
        <li>
          <a href="licences.txt">{say("about.licences")}</a>
        </li>
        {edition.credits}
      </ul>
    </article>
  );
}

export const openScreen = (): VNode => <AboutScreen />;
