import type { ComponentType } from "preact";
import type { IconName } from "../ui/icon";

/** A page of the app. Each folder of web/pages exports one, as `route`, from its route.ts. */
export interface Route {
  /** The page's address is `#/id`. */
  id: string;
  title: string;
  icon: IconName;
  /** Its place in the navigation. The first page is the one that the app opens on. */
  order: number;
  load(): Promise<ComponentType>;
}

export const routes: Route[] = Object.values(
  import.meta.glob<Route>("../pages/*/route.ts", { eager: true, import: "route" }),
).sort((a, b) => a.order - b.order);
