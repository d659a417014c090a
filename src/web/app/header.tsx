import speaker from "icon:speaker";
import speakerOff from "icon:speaker-off";
import type { VNode } from "preact";
import { Button } from "../kit/button.js";
import { Icon } from "../kit/icon.js";
import { site, siteTitle } from "../kit/site.js";
import { say } from "../kit/words.js";
import { stopSounds } from "../stage/sound.js";
import { changeSettings, settings } from "../state/settings.js";
import css from "./app.module.css";
import type { Edition } from "./edition.js";
import { Logo } from "./logo.js";

function toggleMute(): void {
  changeSettings({ muted: !settings.peek().muted });
  stopSounds();
}

export function Header({
  edition,
  current,
  skip,
}: {
  edition: Edition;
  current: string;
  skip: () => void;
}): VNode {
  const { muted } = settings.value;
  const linkTo = (name: string): VNode => (
    <a key={name} href={`#/${name}`} aria-current={name === current ? "page" : undefined}>
      {edition.screens[name]?.title}
    </a>
  );

  return (
    <header class="top">
      <Button class={css.skip} onClick={skip}>
        {say("page.skip")}
      </Button>
      <a class="wordmark" href="#/">
        {site.brand?.logo && <Logo src={site.brand.logo} background={site.brand.logoBackground} />}
        <span class="clipped">{siteTitle}</span>
      </a>
      <nav aria-label={say("page.screens")}>{edition.menu(linkTo)}</nav>
      <Button
        quiet
        class={css.mute}
        aria-label={say("page.mute")}
        title={say("page.mute")}
        aria-pressed={muted}
        onClick={toggleMute}
      >
        <Icon path={muted ? speakerOff : speaker} />
      </Button>
    </header>
  );
}
