import "../styles/index.css";
import { render } from "preact";
import { openReceivedFiles } from "../offline/received-files";
import { keepOffline } from "../offline/updates";
import { startEngine } from "../state/engine";
import { restoreWork } from "./restore";
import { Shell } from "./shell";

// The worker starts while the page's own code is still on its way.
startEngine();
restoreWork().then(() => {
  render(<Shell />, document.getElementById("app") as HTMLElement);
  openReceivedFiles();
});
if (import.meta.env.PROD) keepOffline();
