import type { Route } from "../../app/routes";

export const route: Route = {
  id: "glossary",
  title: "Glossary",
  icon: "glossary",
  order: 7,
  load: () => import("./glossary-page").then((module) => module.GlossaryPage),
};
