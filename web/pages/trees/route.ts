import type { Route } from "../../app/routes";

export const route: Route = {
  id: "trees",
  title: "Trees",
  icon: "trees",
  order: 1,
  load: () => import("./trees-page").then((module) => module.TreesPage),
};
