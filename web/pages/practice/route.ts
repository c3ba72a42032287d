import type { Route } from "../../app/routes";

export const route: Route = {
  id: "practice",
  title: "Practice",
  icon: "practice",
  order: 3,
  load: () => import("./practice-page").then((page) => page.PracticePage),
};
