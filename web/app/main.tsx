import "../styles/index.css";
import { render } from "preact";
import { startEngine } from "./engine";
import { Shell } from "./shell";

// The worker starts while the page's own code is still on its way.
startEngine();
render(<Shell />, document.getElementById("app") as HTMLElement);
