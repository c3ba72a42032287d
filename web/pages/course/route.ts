import type { Route } from "../../app/routes";

export const route: Route = {
  id: "course",
  title: "Course",
  icon: "course",
  order: 4,
  load: () => import("./course-page").then((page) => page.CoursePage),
};
