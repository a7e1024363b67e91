// The shared styles come first, so that a game's or a page's own can override them.
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/frame.css";

import { render } from "preact";
import { setUpOffline } from "./offline/setup";
import { App } from "./app";

render(<App />, document.getElementById("site") ?? document.body);
setUpOffline();
