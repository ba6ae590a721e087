import { course, siteUrl } from "./course";

/** The address of a file that src/web/build.js bundles. */
export const assetUrl = (name: string) => siteUrl(course.web + name);
