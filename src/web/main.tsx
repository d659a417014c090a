import { edition } from "app:edition";
import { render } from "preact";
import { applyAccent, site } from "./platform/site.js";
import { wakeSoundOnGesture } from "./platform/sound.js";
import { watchForUpdates } from "./platform/updates.js";
import { App } from "./shell/app.js";
import { guardAgainstSecondTaps } from "./ui/second-tap.js";
import "./styles/fonts.css";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/parts.css";

applyAccent();
guardAgainstSecondTaps();
wakeSoundOnGesture();
if (!site.preview) watchForUpdates();
render(<App edition={edition} />, document.getElementById("app") ?? document.body);
