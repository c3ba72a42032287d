import "../styles/index.css";
import { render } from "preact";
import { openReceivedFiles } from "../offline/received-files";
import { keepOffline } from "../offline/updates";
import { startEngine } from "../state/engine";
import { restoreWork } from "./restore";
import { Shell } from "./shell";

/** Storing the site for use offline waits this long, so as not to compete with the first answer. */
const FIRST_ANSWER_MS = 1000;

function show(): void {
  render(<Shell />, document.getElementById("app") as HTMLElement);
  openReceivedFiles();
}

startEngine();
// Drawing the page gets a task of its own, while the worker starts.
restoreWork().then(() => setTimeout(show));
if (import.meta.env.PROD) setTimeout(keepOffline, FIRST_ANSWER_MS);
