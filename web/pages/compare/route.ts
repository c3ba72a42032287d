import type { Route } from "../../app/routes";

export const route: Route = {
  id: "compare",
  title: "Compare",
  icon: "compare",
  order: 5,
  load: () => import("./compare-page").then((module) => module.ComparePage),
};
