import type { Route } from "../../app/routes";

export const route: Route = {
  id: "board",
  title: "Board",
  icon: "board",
  order: 2,
  load: () => import("./board-page").then((module) => module.BoardPage),
};
