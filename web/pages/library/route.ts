import type { Route } from "../../app/routes";

export const route: Route = {
  id: "library",
  title: "Library",
  icon: "library",
  order: 6,
  load: () => import("./library-page").then((module) => module.LibraryPage),
};
